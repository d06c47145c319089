def find(x):  # @find
    root = x
    while parent[root] != root:  # @root
        root = parent[root]  # @climb
    while compress and parent[x] != root:
        parent[x], x = root, parent[x]  # @shorten
    return root

def union(a, b):  # @union
    r, s = find(a), find(b)
    if r == s:  # @same
        return
    if weighted and size[r] < size[s]:
        r, s = s, r
    parent[s] = r  # @link
    size[r] += size[s]
