static int distance(char[] s, char[] t) { // @start
    int m = s.length, n = t.length;
    int[][] d = new int[m + 1][n + 1];
    for (int j = 1; j <= n; j++) d[0][j] = j; // @top
    for (int i = 1; i <= m; i++) d[i][0] = i; // @side
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            int cost = s[i - 1] == t[j - 1] ? 0 : 1; // @compare
            int diagonal = d[i - 1][j - 1] + cost;
            int above = d[i - 1][j] + 1;
            int left = d[i][j - 1] + 1;
            int straight = Math.min(above, left);
            d[i][j] = Math.min(diagonal, straight); // @write
        }
    }
    return d[m][n]; // @done
}
