def sort(a):  # @start
    for end in range(len(a) - 1, 0, -1):
        swapped = False  # @pass
        for j in range(end):
            if a[j + 1] < a[j]:  # @compare
                swap(a, j, j + 1)  # @swap
                swapped = True
        if not swapped:  # @check
            break
    return a  # @done
