static List<Integer> sort(int[][] neighbours) { // @start
    int n = neighbours.length;
    int[] missing = new int[n];
    for (int[] ends : neighbours)
        for (int v : ends) missing[v]++; // @count
    Queue<Integer> queue = new ArrayDeque<>();
    for (int v = 0; v < n; v++)
        if (missing[v] == 0) queue.add(v); // @first
    List<Integer> order = new ArrayList<>();
    while (!queue.isEmpty()) {
        int u = queue.remove(); // @visit
        order.add(u);
        for (int v : neighbours[u]) {
            missing[v]--; // @look
            if (missing[v] == 0) queue.add(v); // @free
        }
    }
    return order.size() == n ? order : null; // @done
}
