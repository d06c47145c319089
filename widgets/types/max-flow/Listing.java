static int maxFlow(int[][] spare, int s, int t) { // @start
    int value = 0;
    while (true) {
        int[] parent = search(spare, s); // @search
        if (parent[t] < 0) return value; // @done
        int amount = Integer.MAX_VALUE;
        for (int v = t; v != s; v = parent[v])
            amount = Math.min(amount, spare[parent[v]][v]); // @bottleneck
        for (int v = t; v != s; v = parent[v]) {
            spare[parent[v]][v] -= amount; // @send
            spare[v][parent[v]] += amount;
        }
        value += amount;
    }
}

static int[] search(int[][] spare, int s) {
    int[] parent = new int[spare.length];
    Arrays.fill(parent, -1);
    parent[s] = s;
    Queue<Integer> queue = new ArrayDeque<>(List.of(s));
    while (!queue.isEmpty())
        for (int u = queue.remove(), v = 0; v < spare.length; v++)
            if (spare[u][v] > 0 && parent[v] < 0) {
                parent[v] = u;
                queue.add(v);
            }
    return parent;
}
