def pack(w, v, capacity):
    n = len(w)
    best = [[0] * (capacity + 1) for _ in range(n + 1)]  # @start
    for i in range(1, n + 1):
        for c in range(capacity + 1):
            best[i][c] = best[i - 1][c]
            if w[i - 1] > c: continue  # @heavy
            total = best[i - 1][c - w[i - 1]] + v[i - 1]  # @fits
            if total > best[i][c]: best[i][c] = total  # @choose
    packed, c = [False] * n, capacity
    for i in range(n, 0, -1):
        packed[i - 1] = best[i][c] != best[i - 1][c]  # @back
        if packed[i - 1]: c -= w[i - 1]
    return best[n][capacity], packed  # @done
