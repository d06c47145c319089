static void sort(int[] a) { // @start
    for (int i = 1; i < a.length; i++) {
        int j = i; // @take
        while (j > 0 && a[j] < a[j - 1]) { // @compare
            swap(a, j, j - 1); // @swap
            j--;
        }
    }
} // @done
