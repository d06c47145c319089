static void push(int x) { // @push
    if (n == a.length) resize(2 * n); // @full
    a[n++] = x; // @write
}

static Integer pop() { // @pop
    if (n == 0) return null; // @empty
    Integer x = a[--n];
    a[n] = null; // @clear
    if (n > 0 && 4 * n <= a.length) // @sparse
        resize(a.length / 2);
    return x;
}

static void resize(int m) {
    Integer[] fresh = new Integer[m]; // @allocate
    for (int i = 0; i < n; i++)
        fresh[i] = a[i]; // @copy
    a = fresh; // @replace
}
