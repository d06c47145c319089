record Kante(int ziel, int laenge) {}

static int[] dijkstra(Kante[][] kanten, int start) { // @start
    int[] d = new int[kanten.length];
    Arrays.fill(d, Integer.MAX_VALUE);
    Queue<Integer> rand = new PriorityQueue<>(
        (u, v) -> d[u] != d[v] ? d[u] - d[v] : u - v);
    d[start] = 0;
    rand.add(start); // @first
    while (!rand.isEmpty()) {
        int u = rand.remove(); // @visit
        for (Kante k : kanten[u]) {
            int v = k.ziel(), weg = d[u] + k.laenge();
            if (weg >= d[v]) continue; // @look
            rand.remove(v);
            d[v] = weg; // @update
            rand.add(v);
        }
    }
    return d; // @done
}
