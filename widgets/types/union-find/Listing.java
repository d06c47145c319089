static int find(int x) { // @find
    int root = x;
    while (parent[root] != root) // @root
        root = parent[root]; // @climb
    while (compress && parent[x] != root) {
        int next = parent[x];
        parent[x] = root; // @shorten
        x = next;
    }
    return root;
}

static void union(int a, int b) { // @union
    int r = find(a), s = find(b);
    if (r == s) return; // @same
    if (weighted && size[r] < size[s]) link(s, r);
    else link(r, s);
}

static void link(int upper, int lower) {
    parent[lower] = upper; // @link
    size[upper] += size[lower];
}
