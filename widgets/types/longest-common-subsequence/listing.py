def subsequence(s, t):
    m, n = len(s), len(t)
    c = [[0] * (n + 1) for _ in range(m + 1)]  # @start
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if s[i - 1] == t[j - 1]:  # @compare
                c[i][j] = c[i - 1][j - 1] + 1  # @extend
            else:
                c[i][j] = max(c[i - 1][j], c[i][j - 1])  # @keep
    i, j, common = m, n, ""
    while i > 0 and j > 0:
        if s[i - 1] == t[j - 1]:
            common = s[i - 1] + common  # @diagonal
            i, j = i - 1, j - 1
        elif c[i - 1][j] >= c[i][j - 1]: i -= 1  # @up
        else: j -= 1  # @left
    return common  # @done
