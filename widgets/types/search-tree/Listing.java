static class Knoten {
    int wert;
    Knoten links, rechts;
    Knoten(int wert) { this.wert = wert; }
}

static Knoten fuegeEin(Knoten k, int x) { // @insert
    if (k == null) return new Knoten(x); // @insertEnd
    if (x < k.wert) k.links = fuegeEin(k.links, x); // @insertLeft
    if (x > k.wert) k.rechts = fuegeEin(k.rechts, x); // @insertRight
    return k; // @insertHit
}

static boolean suche(Knoten k, int x) { // @find
    if (k == null) return false; // @findEnd
    if (x < k.wert) return suche(k.links, x); // @findLeft
    if (x > k.wert) return suche(k.rechts, x); // @findRight
    return true; // @findHit
}
