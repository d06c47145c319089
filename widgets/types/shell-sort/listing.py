def sort(a):  # @start
    h = 1
    while h < len(a) // 3:
        h = 3 * h + 1
    while h >= 1:  # @pass
        for i in range(h, len(a)):
            j = i  # @take
            while j >= h and a[j] < a[j - h]:  # @compare
                swap(a, j, j - h)  # @swap
                j -= h
        h //= 3  # @passed
    return a  # @done
