static void sort(int[] a) { // @start
    sort(a, new int[a.length], 0, a.length - 1);
} // @done

static void sort(int[] a, int[] b, int lo, int hi) {
    if (lo >= hi) return;
    int mid = lo + (hi - lo) / 2; // @split
    sort(a, b, lo, mid);
    sort(a, b, mid + 1, hi);
    System.arraycopy(a, lo, b, lo, hi - lo + 1); // @copy
    for (int k = lo, i = lo, j = mid + 1; k <= hi; k++) {
        if (i > mid || (j <= hi && b[j] < b[i])) // @compare
            a[k] = b[j++]; // @right
        else
            a[k] = b[i++]; // @left
    }
}
