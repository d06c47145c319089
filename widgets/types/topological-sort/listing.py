def sort(neighbours):  # @start
    n = len(neighbours)
    missing = [0] * n
    for ends in neighbours:
        for v in ends:
            missing[v] += 1  # @count
    queue = deque(v for v in range(n) if not missing[v])  # @first
    order = []
    while queue:
        u = queue.popleft()  # @visit
        order.append(u)
        for v in neighbours[u]:
            missing[v] -= 1  # @look
            if missing[v] == 0:
                queue.append(v)  # @free
    return order if len(order) == n else None  # @done
