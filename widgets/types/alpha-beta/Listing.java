int search(Position p, int depth, int alpha, int beta) { // @start
    if (depth == 0 || p.isOver())
        return p.evaluate(); // @leaf
    int best = p.isMax() ? -INFINITY : INFINITY;
    for (Position child : p.successors()) {
        int score = search(child, depth - 1, alpha, beta); // @enter
        best = p.isMax() ? max(best, score) : min(best, score);
        if (p.isMax()) alpha = max(alpha, best); // @max
        else beta = min(beta, best); // @min
        if (alpha >= beta) break; // @cut
    }
    return best; // @done
}
