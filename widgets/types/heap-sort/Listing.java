static void sortiere(int[] a) { // @start
    int n = a.length;
    for (int k = n / 2; k >= 1; k--)
        senke(a, k, n); // @build
    while (n > 1) {
        tausche(a, 0, --n); // @remove
        senke(a, 1, n);
    }
} // @done

// Knoten k steht in a[k - 1].
static void senke(int[] a, int k, int n) {
    for (int j = 2 * k; j <= n; k = j, j = 2 * k) {
        if (j < n && a[j - 1] < a[j]) j++; // @children
        if (!(a[k - 1] < a[j - 1])) return; // @parent
        tausche(a, k - 1, j - 1); // @sink
    }
}
