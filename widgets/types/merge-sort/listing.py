def sort(a):  # @start
    sort_part(a, [None] * len(a), 0, len(a) - 1)
    return a  # @done

def sort_part(a, b, lo, hi):
    if lo >= hi:
        return
    mid = (lo + hi) // 2  # @split
    sort_part(a, b, lo, mid)
    sort_part(a, b, mid + 1, hi)
    b[lo:hi + 1] = a[lo:hi + 1]  # @copy
    i, j = lo, mid + 1
    for k in range(lo, hi + 1):
        if i > mid or (j <= hi and b[j] < b[i]):  # @compare
            a[k] = b[j]  # @right
            j += 1
        else:
            a[k] = b[i]  # @left
            i += 1
