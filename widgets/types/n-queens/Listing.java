static boolean place(int[] queens, int r, boolean all) { // @start
    if (r == queens.length) {
        report(queens); // @solved
        return !all;
    }
    for (int c = 0; c < queens.length; c++) {
        if (isAttacked(queens, r, c)) continue; // @attacked
        queens[r] = c; // @place
        if (place(queens, r + 1, all)) return true;
        queens[r] = -1; // @remove
    }
    return false; // @fail
}

static boolean isAttacked(int[] queens, int r, int c) {
    for (int k = 0; k < r; k++)
        if (queens[k] == c || Math.abs(queens[k] - c) == r - k)
            return true;
    return false;
}
