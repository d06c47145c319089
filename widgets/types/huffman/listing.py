def huffman(counts):
    forest = [(counts[c], age, c) for age, c in enumerate(sorted(counts))]
    heapify(forest)  # @start
    age = len(forest)
    while len(forest) > 1:
        a, b = heappop(forest), heappop(forest)  # @take
        heappush(forest, (a[0] + b[0], age, (a[2], b[2])))  # @merge
        age += 1
    codes = {}
    assign(forest[0][2], "", codes)
    return codes  # @total @done

def assign(node, path, codes):
    if isinstance(node, str):
        codes[node] = path or "0"  # @code
    else:
        left, right = node
        assign(left, path + "0", codes)
        assign(right, path + "1", codes)
