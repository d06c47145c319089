static final double INF = Double.POSITIVE_INFINITY;

static double[][] floydWarshall(double[][] d) { // @start
    int n = d.length;
    for (int k = 0; k < n; k++) { // @round
        double loop = d[k][k] < 0 ? -INF : 0;
        for (int i = 0; i < n; i++) {
            if (d[i][k] == INF) continue;
            for (int j = 0; j < n; j++) {
                double total = d[i][k] + loop + d[k][j];
                if (total < d[i][j]) d[i][j] = total; // @update
            }
        }
    }
    return d; // @done
}
