def breadth_first(neighbours, start):  # @start
    distance = [-1] * len(neighbours)
    distance[start] = 0
    queue = deque([start])  # @first
    while queue:
        u = queue.popleft()  # @visit
        for v in neighbours[u]:
            if distance[v] < 0:  # @look
                distance[v] = distance[u] + 1
                queue.append(v)  # @discover
    return distance  # @done
