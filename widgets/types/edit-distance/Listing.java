static int abstand(char[] s, char[] t) { // @start
    int m = s.length, n = t.length;
    int[][] d = new int[m + 1][n + 1];
    for (int j = 1; j <= n; j++) d[0][j] = j; // @top
    for (int i = 1; i <= m; i++) d[i][0] = i; // @side
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            int preis = s[i - 1] == t[j - 1] ? 0 : 1; // @compare
            int schraeg = d[i - 1][j - 1] + preis;
            int oben = d[i - 1][j] + 1;
            int links = d[i][j - 1] + 1;
            int gerade = Math.min(oben, links);
            d[i][j] = Math.min(schraeg, gerade); // @write
        }
    }
    return d[m][n]; // @done
}
