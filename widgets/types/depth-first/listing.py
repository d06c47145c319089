def depth_first(neighbours, start):  # @start
    time = 0
    entered = [0] * len(neighbours)
    finished = [0] * len(neighbours)

    def search(u):
        nonlocal time
        entered[u] = time = time + 1  # @visit
        for v in neighbours[u]:
            if entered[v] == 0:  # @look
                search(v)
        finished[u] = time = time + 1  # @finish

    search(start)
    return entered, finished  # @done
