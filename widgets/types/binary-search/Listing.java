static int search(int[] a, int key) { // @start
    return search(a, key, 0, a.length - 1); // @done
}

static int search(int[] a, int key, int lo, int hi) { // @call
    if (lo > hi) return -1; // @miss
    int mid = lo + (hi - lo) / 2; // @middle
    if (key < a[mid])
        return search(a, key, lo, mid - 1); // @left
    if (key > a[mid])
        return search(a, key, mid + 1, hi); // @right
    return mid; // @hit
}
