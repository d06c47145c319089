// memo: n + 1 zeros, or null
static long fib(int n, long[] memo) { // @start @call
    if (n < 2) return n; // @base
    if (memo != null && memo[n] > 0)
        return memo[n]; // @hit
    long f = fib(n - 1, memo) + fib(n - 2, memo);
    if (memo != null) memo[n] = f; // @store
    return f; // @sum
} // @done
