def place(queens, n, all):  # @start
    if len(queens) == n:
        report(queens)  # @solved
        return not all
    for c in range(n):
        if is_attacked(queens, len(queens), c): continue  # @attacked
        queens.append(c)  # @place
        if place(queens, n, all): return True
        queens.pop()  # @remove
    return False  # @fail

def is_attacked(queens, r, c):
    return any(q == c or abs(q - c) == r - k
               for k, q in enumerate(queens))
