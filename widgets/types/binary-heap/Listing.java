static boolean beats(int i, int j) {
    return isMax ? a[i] > a[j] : a[i] < a[j];
}

static void insert(int x) {
    a[++n] = x; // @append
    for (int k = n; k > 1; k /= 2) {
        if (!beats(k, k / 2)) break; // @parent
        swap(a, k, k / 2); // @rise
    }
}

static Integer extract() { // @extract
    if (n == 0) return null; // @empty
    swap(a, 1, n); // @last
    int x = a[n--]; // @remove
    for (int k = 1, j = 2; j <= n; k = j, j = 2 * k) {
        if (j < n && beats(j + 1, j)) j++; // @children
        if (!beats(j, k)) break; // @child
        swap(a, k, j); // @sink
    }
    return x;
}
