static int pack(int[] w, int[] v, int capacity, boolean[] packed) {
    int n = w.length;
    int[][] best = new int[n + 1][capacity + 1]; // @start
    for (int i = 1; i <= n; i++) {
        for (int c = 0; c <= capacity; c++) {
            best[i][c] = best[i - 1][c];
            if (w[i - 1] > c) continue; // @heavy
            int sum = best[i - 1][c - w[i - 1]] + v[i - 1]; // @fits
            if (sum > best[i][c]) best[i][c] = sum; // @choose
        }
    }
    for (int i = n, c = capacity; i > 0; i--) {
        packed[i - 1] = best[i][c] != best[i - 1][c]; // @back
        if (packed[i - 1]) c -= w[i - 1];
    }
    return best[n][capacity]; // @done
}
