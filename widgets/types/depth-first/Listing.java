static int time;
static int[] entered, finished;

static void depthFirst(int[][] neighbours, int start) { // @start
    time = 0;
    entered = new int[neighbours.length];
    finished = new int[neighbours.length];
    search(neighbours, start);
} // @done

static void search(int[][] neighbours, int u) {
    entered[u] = ++time; // @visit
    for (int v : neighbours[u]) {
        if (entered[v] == 0) search(neighbours, v); // @look
    }
    finished[u] = ++time; // @finish
}
