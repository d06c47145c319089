def sort(a):  # @start
    sort_part(a, 0, len(a) - 1)
    return a  # @done

def sort_part(a, lo, hi):
    if lo >= hi:
        return  # @single
    i, j = lo, hi + 1  # @pivot
    while True:
        i += 1
        while a[i] < a[lo] and i < hi:  # @up
            i += 1
        j -= 1
        while a[lo] < a[j]:  # @down
            j -= 1
        if i >= j:
            break
        swap(a, i, j)  # @swap
    swap(a, lo, j)  # @place
    sort_part(a, lo, j - 1)
    sort_part(a, j + 1, hi)
