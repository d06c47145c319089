def prim(edges, start):  # @start
    cost = [math.inf] * len(edges)
    parent = [-1] * len(edges)
    outside = set(range(len(edges)))
    cost[start] = 0
    while outside:
        u = min(outside, key=lambda v: (cost[v], v))
        outside.remove(u)  # @visit
        for v, weight in edges[u]:
            if v not in outside:
                continue
            if weight < cost[v]:  # @look
                cost[v], parent[v] = weight, u  # @update
    return parent  # @done
