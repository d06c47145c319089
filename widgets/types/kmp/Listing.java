static int search(char[] t, char[] p) { // @start
    int[] border = borders(p);
    int i = 0, j = 0; // @search
    while (i < t.length && j < p.length) {
        if (t[i] == p[j]) { i++; j++; } // @compare
        else if (j > 0) j = border[j - 1]; // @fall
        else i++; // @next
    }
    return j == p.length ? i - j : -1; // @end @done
}

static int[] borders(char[] p) {
    int[] border = new int[p.length]; // @first
    int i = 1, j = 0;
    while (i < p.length) {
        if (p[i] == p[j]) // @own
            border[i++] = ++j; // @longer
        else if (j > 0) j = border[j - 1]; // @shorter
        else border[i++] = 0; // @none
    }
    return border;
}
