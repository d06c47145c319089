static String subsequence(char[] s, char[] t) {
    int m = s.length, n = t.length;
    int[][] c = new int[m + 1][n + 1]; // @start
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            if (s[i - 1] == t[j - 1]) // @compare
                c[i][j] = c[i - 1][j - 1] + 1; // @extend
            else
                c[i][j] = Math.max(c[i - 1][j], c[i][j - 1]); // @keep
    String common = "";
    for (int i = m, j = n; i > 0 && j > 0; ) {
        if (s[i - 1] == t[j - 1]) {
            common = s[i - 1] + common; // @diagonal
            i--; j--;
        } else if (c[i - 1][j] >= c[i][j - 1]) i--; // @up
        else j--; // @left
    }
    return common; // @done
}
