static void sort(int[] a, int min, int max) { // @start
    int[] c = new int[max - min + 1];
    int[] b = new int[a.length];
    for (int i = 0; i < a.length; i++)
        c[a[i] - min]++; // @count
    for (int k = 1; k < c.length; k++)
        c[k] += c[k - 1]; // @sum
    for (int i = a.length - 1; i >= 0; i--) {
        int k = a[i] - min; // @look
        b[--c[k]] = a[i]; // @place
    }
    System.arraycopy(b, 0, a, 0, a.length); // @copy
} // @done
