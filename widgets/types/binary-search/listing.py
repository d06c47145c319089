def search(a, key):  # @start
    return search_in(a, key, 0, len(a) - 1)  # @done

def search_in(a, key, lo, hi):  # @call
    if lo > hi:
        return -1  # @miss
    mid = (lo + hi) // 2  # @middle
    if key < a[mid]:
        return search_in(a, key, lo, mid - 1)  # @left
    if key > a[mid]:
        return search_in(a, key, mid + 1, hi)  # @right
    return mid  # @hit
