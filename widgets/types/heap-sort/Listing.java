static void sort(int[] a) { // @start
    int n = a.length;
    for (int k = n / 2; k >= 1; k--)
        sink(a, k, n); // @build
    while (n > 1) {
        swap(a, 0, --n); // @remove
        sink(a, 1, n);
    }
} // @done

// Node k is in a[k - 1].
static void sink(int[] a, int k, int n) {
    for (int j = 2 * k; j <= n; k = j, j = 2 * k) {
        if (j < n && a[j - 1] < a[j]) j++; // @children
        if (!(a[k - 1] < a[j - 1])) return; // @parent
        swap(a, k - 1, j - 1); // @sink
    }
}
