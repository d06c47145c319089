def sort(a, low, high):  # @start
    c = [0] * (high - low + 1)
    b = [None] * len(a)
    for i in range(len(a)):
        c[a[i] - low] += 1  # @count
    for k in range(1, len(c)):
        c[k] += c[k - 1]  # @sum
    for i in reversed(range(len(a))):
        k = a[i] - low  # @look
        c[k] -= 1
        b[c[k]] = a[i]  # @place
    a[:] = b  # @copy
    return a  # @done
