static void sort(int[] a) { // @start
    sort(a, 0, a.length - 1);
} // @done

static void sort(int[] a, int lo, int hi) {
    if (lo >= hi) return; // @single
    int i = lo, j = hi + 1; // @pivot
    while (true) {
        do i++; while (a[i] < a[lo] && i < hi); // @up
        do j--; while (a[lo] < a[j]); // @down
        if (i >= j) break;
        swap(a, i, j); // @swap
    }
    swap(a, lo, j); // @place
    sort(a, lo, j - 1);
    sort(a, j + 1, hi);
}
