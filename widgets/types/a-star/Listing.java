record Entry(int f, int h, int cell) {}

static int aStar(int[][] neighbours, int[] h, int start, int goal) { // @start
    int[] g = new int[h.length];
    Arrays.fill(g, Integer.MAX_VALUE);
    boolean[] closed = new boolean[h.length];
    Queue<Entry> frontier = new PriorityQueue<>(
        Comparator.comparingInt(Entry::f)
            .thenComparingInt(Entry::h)
            .thenComparingInt(Entry::cell));
    g[start] = 0;
    frontier.add(new Entry(h[start], h[start], start)); // @first
    while (!frontier.isEmpty()) {
        int u = frontier.remove().cell();
        if (closed[u]) continue;
        closed[u] = true; // @visit
        if (u == goal) break;
        for (int v : neighbours[u]) {
            if (closed[v] || g[u] + 1 >= g[v]) continue;
            g[v] = g[u] + 1; // @update
            frontier.add(new Entry(g[v] + h[v], h[v], v));
        }
    }
    return closed[goal] ? g[goal] : -1; // @done
}
