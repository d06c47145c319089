def floyd_warshall(d):  # @start
    n = len(d)
    for k in range(n):  # @round
        loop = -math.inf if d[k][k] < 0 else 0
        for i in range(n):
            if d[i][k] == math.inf:
                continue
            for j in range(n):
                total = d[i][k] + loop + d[k][j]
                if total < d[i][j]:  # @update
                    d[i][j] = total
    return d  # @done
