def bellman_ford(n, edges, start):  # @start
    d = [math.inf] * n
    d[start] = 0  # @first
    rounds, changed = 0, True
    while changed:
        rounds, changed = rounds + 1, False  # @round
        for u, v, weight in edges:
            if d[u] + weight < d[v]:  # @look
                d[v] = d[u] + weight if rounds < n else -math.inf  # @update
                changed = True
    return d  # @done
