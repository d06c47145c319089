record Edge(int u, int v, int weight) {}
static final double INF = Double.POSITIVE_INFINITY;

static double[] bellmanFord(int n, Edge[] edges, int start) { // @start
    double[] d = new double[n];
    Arrays.fill(d, INF);
    d[start] = 0; // @first
    boolean changed = true;
    for (int round = 1; changed; round++) { // @round
        changed = false;
        for (Edge e : edges) {
            double sum = d[e.u()] + e.weight();
            if (sum >= d[e.v()]) continue; // @look
            d[e.v()] = round < n ? sum : -INF; // @update
            changed = true;
        }
    }
    return d; // @done
}
