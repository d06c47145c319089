static void sort(int[] a) { // @start
    int h = 1;
    while (h < a.length / 3) h = 3 * h + 1;
    for (; h >= 1; h /= 3) { // @pass
        for (int i = h; i < a.length; i++) {
            int j = i; // @take
            while (j >= h && a[j] < a[j - h]) { // @compare
                swap(a, j, j - h); // @swap
                j -= h;
            }
        }
    } // @passed
} // @done
