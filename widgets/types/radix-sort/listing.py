def sort(a, digits):  # @start
    for d in range(digits):
        buckets = [[] for _ in range(10)]  # @pass
        for x in a:
            buckets[x // 10**d % 10].append(x)  # @drop
        a.clear()
        for bucket in buckets:
            a.extend(bucket)  # @collect
    return a  # @done
