def search(p, depth, alpha, beta):  # @start
    if depth == 0 or p.is_over():
        return p.evaluate()  # @leaf
    best = -INFINITY if p.is_max() else INFINITY
    for child in p.successors():
        score = search(child, depth - 1, alpha, beta)  # @enter
        if p.is_max():
            best = max(best, score)
            alpha = max(alpha, best)  # @max
        else:
            best = min(best, score)
            beta = min(beta, best)  # @min
        if alpha >= beta:
            break  # @cut
    return best  # @done
