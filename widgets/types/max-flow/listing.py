def max_flow(spare, s, t):  # @start
    value = 0
    while t in (parent := search(spare, s)):  # @search
        path, v = [], t
        while v != s:
            path.append((parent[v], v))
            v = parent[v]
        amount = min(spare[u][v] for u, v in path)  # @bottleneck
        for u, v in path:
            spare[u][v] -= amount  # @send
            spare[v][u] += amount
        value += amount
    return value  # @done

def search(spare, s):
    parent, queue = {s: s}, deque([s])
    while queue:
        u = queue.popleft()
        for v in range(len(spare)):
            if spare[u][v] > 0 and v not in parent:
                parent[v] = u
                queue.append(v)
    return parent
