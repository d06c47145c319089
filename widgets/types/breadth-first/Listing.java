static int[] breadthFirst(int[][] neighbours, int start) { // @start
    int[] distance = new int[neighbours.length];
    Arrays.fill(distance, -1);
    Queue<Integer> queue = new ArrayDeque<>();
    distance[start] = 0;
    queue.add(start); // @first
    while (!queue.isEmpty()) {
        int u = queue.remove(); // @visit
        for (int v : neighbours[u]) {
            if (distance[v] >= 0) continue; // @look
            distance[v] = distance[u] + 1;
            queue.add(v); // @discover
        }
    }
    return distance; // @done
}
