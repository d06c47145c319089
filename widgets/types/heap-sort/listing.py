def sort(a):  # @start
    n = len(a)
    for k in range(n // 2, 0, -1):
        sink(a, k, n)  # @build
    while n > 1:
        n -= 1
        swap(a, 0, n)  # @remove
        sink(a, 1, n)
    return a  # @done

# Node k is in a[k - 1].
def sink(a, k, n):
    while 2 * k <= n:
        j = 2 * k
        if j < n and a[j - 1] < a[j]:  # @children
            j += 1
        if not a[k - 1] < a[j - 1]:  # @parent
            return
        swap(a, k - 1, j - 1)  # @sink
        k = j
