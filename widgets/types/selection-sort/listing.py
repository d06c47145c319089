def sort(a):  # @start
    for i in range(len(a)):
        min = i  # @begin
        for j in range(i + 1, len(a)):
            if a[j] < a[min]:  # @compare
                min = j  # @better
        swap(a, i, min)  # @swap
    return a  # @done
