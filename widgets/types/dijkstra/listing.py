def dijkstra(edges, start):  # @start
    d = [math.inf] * len(edges)
    d[start] = 0
    frontier = [(0, start)]  # @first
    while frontier:
        known, u = heappop(frontier)  # @visit
        if known > d[u]:
            continue  # an outdated entry
        for v, weight in edges[u]:
            if d[u] + weight < d[v]:  # @look
                d[v] = d[u] + weight  # @update
                heappush(frontier, (d[v], v))
    return d  # @done
