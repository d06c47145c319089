record Edge(int to, int weight) {}

static int[] dijkstra(Edge[][] edges, int start) { // @start
    int[] d = new int[edges.length];
    Arrays.fill(d, Integer.MAX_VALUE);
    Queue<Integer> frontier = new PriorityQueue<>(
        (u, v) -> d[u] != d[v] ? d[u] - d[v] : u - v);
    d[start] = 0;
    frontier.add(start); // @first
    while (!frontier.isEmpty()) {
        int u = frontier.remove(); // @visit
        for (Edge e : edges[u]) {
            int v = e.to(), sum = d[u] + e.weight();
            if (sum >= d[v]) continue; // @look
            frontier.remove(v);
            d[v] = sum; // @update
            frontier.add(v);
        }
    }
    return d; // @done
}
