def distance(s, t):  # @start
    m, n = len(s), len(t)
    d = [[0] * (n + 1) for _ in range(m + 1)]
    for j in range(1, n + 1):
        d[0][j] = j  # @top
    for i in range(1, m + 1):
        d[i][0] = i  # @side
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            cost = 0 if s[i - 1] == t[j - 1] else 1  # @compare
            diagonal = d[i - 1][j - 1] + cost
            above = d[i - 1][j] + 1
            left = d[i][j - 1] + 1
            d[i][j] = min(diagonal, above, left)  # @write
    return d[m][n]  # @done
