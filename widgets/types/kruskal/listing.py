def kruskal(n, edges):  # @start
    parent = list(range(n))
    tree = []
    for weight, u, v in sorted(edges):  # @sort
        if len(tree) == n - 1:
            break
        a, b = find(parent, u), find(parent, v)
        if a != b:  # @look
            parent[max(a, b)] = min(a, b)  # @take
            tree.append((u, v, weight))
    return tree  # @done

def find(parent, v):
    if parent[v] != v:
        parent[v] = find(parent, parent[v])
    return parent[v]
