int suche(Stellung s, int tiefe, int alpha, int beta) { // @start
    if (tiefe == 0 || s.istEnde())
        return s.bewerte(); // @leaf
    int wert = s.istMax() ? -UNENDLICH : UNENDLICH;
    for (Stellung t : s.nachfolger()) {
        int w = suche(t, tiefe - 1, alpha, beta); // @enter
        wert = s.istMax() ? max(wert, w) : min(wert, w);
        if (s.istMax()) alpha = max(alpha, wert); // @max
        else beta = min(beta, wert); // @min
        if (alpha >= beta) break; // @cut
    }
    return wert; // @done
}
