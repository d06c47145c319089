static void sortiere(int[] a) { // @start
    sortiere(a, 0, a.length - 1);
} // @done

static void sortiere(int[] a, int lo, int hi) {
    if (lo >= hi) return; // @single
    int i = lo, j = hi + 1; // @pivot
    while (true) {
        do i++; while (a[i] < a[lo] && i < hi); // @up
        do j--; while (a[lo] < a[j]); // @down
        if (i >= j) break;
        tausche(a, i, j); // @swap
    }
    tausche(a, lo, j); // @place
    sortiere(a, lo, j - 1);
    sortiere(a, j + 1, hi);
}
