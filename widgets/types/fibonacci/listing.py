# memo: n + 1 zeros, or None
def fib(n, memo):  # @start @call
    if n < 2:
        return n  # @base
    if memo and memo[n] > 0:
        return memo[n]  # @hit
    f = fib(n - 1, memo) + fib(n - 2, memo)
    if memo:
        memo[n] = f  # @store
    return f  # @sum @done
