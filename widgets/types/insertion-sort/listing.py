def sort(a):  # @start
    for i in range(1, len(a)):
        j = i  # @take
        while j > 0 and a[j] < a[j - 1]:  # @compare
            swap(a, j, j - 1)  # @swap
            j -= 1
    return a  # @done
