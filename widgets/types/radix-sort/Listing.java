static void sort(int[] a, int digits) { // @start
    for (int d = 0, unit = 1; d < digits; d++, unit *= 10) {
        var buckets = new ArrayList<List<Integer>>(); // @pass
        for (int r = 0; r < 10; r++)
            buckets.add(new ArrayList<>());
        for (int x : a)
            buckets.get(x / unit % 10).add(x); // @drop
        int i = 0;
        for (var bucket : buckets)
            for (int x : bucket) a[i++] = x; // @collect
    }
} // @done
