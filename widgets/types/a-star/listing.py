def a_star(neighbours, h, start, goal):  # @start
    g = [math.inf] * len(h)
    closed = set()
    g[start] = 0
    frontier = [(h[start], h[start], start)]  # @first
    while frontier:
        _, _, u = heappop(frontier)
        if u in closed:
            continue
        closed.add(u)  # @visit
        if u == goal:
            break
        for v in neighbours[u]:
            if v not in closed and g[u] + 1 < g[v]:
                g[v] = g[u] + 1  # @update
                heappush(frontier, (g[v] + h[v], h[v], v))
    return g[goal] if goal in closed else -1  # @done
