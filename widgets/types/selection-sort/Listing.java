static void sort(int[] a) { // @start
    for (int i = 0; i < a.length; i++) {
        int min = i; // @begin
        for (int j = i + 1; j < a.length; j++) {
            if (a[j] < a[min]) { // @compare
                min = j; // @better
            }
        }
        swap(a, i, min); // @swap
    }
} // @done
