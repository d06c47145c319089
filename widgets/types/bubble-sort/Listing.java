static void sort(int[] a) { // @start
    for (int end = a.length - 1; end > 0; end--) {
        boolean swapped = false; // @pass
        for (int j = 0; j < end; j++) {
            if (a[j + 1] < a[j]) { // @compare
                swap(a, j, j + 1); // @swap
                swapped = true;
            }
        }
        if (!swapped) break; // @check
    }
} // @done
