record Edge(int u, int v, int weight) {}

static List<Edge> kruskal(int n, Edge[] edges) { // @start
    int[] parent = new int[n];
    Arrays.setAll(parent, v -> v);
    Arrays.sort(edges, Comparator.comparingInt(Edge::weight)); // @sort
    List<Edge> tree = new ArrayList<>();
    for (Edge e : edges) {
        if (tree.size() == n - 1) break;
        int a = find(parent, e.u()), b = find(parent, e.v());
        if (a == b) continue; // @look
        parent[Math.max(a, b)] = Math.min(a, b); // @take
        tree.add(e);
    }
    return tree; // @done
}

static int find(int[] parent, int v) {
    if (parent[v] != v) parent[v] = find(parent, parent[v]);
    return parent[v];
}
