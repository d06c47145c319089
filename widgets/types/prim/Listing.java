record Edge(int to, int weight) {}

static int[] prim(Edge[][] edges, int start) { // @start
    int n = edges.length;
    int[] cost = new int[n], parent = new int[n];
    Arrays.fill(cost, Integer.MAX_VALUE);
    Arrays.fill(parent, -1);
    boolean[] inTree = new boolean[n];
    cost[start] = 0;
    for (int k = 0; k < n; k++) {
        int u = -1;
        for (int v = 0; v < n; v++)
            if (!inTree[v] && (u < 0 || cost[v] < cost[u])) u = v;
        inTree[u] = true; // @visit
        for (Edge e : edges[u]) {
            if (inTree[e.to()]) continue;
            if (e.weight() >= cost[e.to()]) continue; // @look
            cost[e.to()] = e.weight(); // @update
            parent[e.to()] = u;
        }
    }
    return parent; // @done
}
