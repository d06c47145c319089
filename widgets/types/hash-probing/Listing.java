static int slot(int x, int i) {
    int m = table.length;
    int offset = switch (probing) {
        case LINEAR -> i;
        case QUADRATIC -> i * i;
        case DOUBLE -> i * (1 + Math.floorMod(x, m - 1));
    };
    return Math.floorMod(x + offset, m);
}

// Where x is or belongs, or else -1.
static int probe(Integer x) {
    int spare = -1;
    for (int i = 0; i < table.length; i++) {
        int j = slot(x, i); // @taken
        if (x.equals(table[j])) return j; // @hit
        if (table[j] == null) return spare < 0 ? j : spare; // @free
        if (table[j] == DELETED && spare < 0) spare = j; // @buried
    }
    return spare;
}

static boolean find(Integer x) { // @find
    int j = probe(x);
    return j >= 0 && x.equals(table[j]); // @answer
}

static void insert(Integer x) { // @insert
    int j;
    while ((j = probe(x)) < 0) resize(); // @stuck
    if (x.equals(table[j])) return; // @known
    if (table[j] == null) used++;
    table[j] = x; // @put
    n++;
    if (used > load * table.length) resize(); // @crowded
}

static void delete(Integer x) { // @delete
    int j = probe(x);
    if (j < 0 || !x.equals(table[j])) return; // @absent
    table[j] = DELETED; // @bury
    n--;
}

static void resize() {
    Object[] old = table;
    int m = 2 * n > used ? 2 * old.length : old.length;
    table = new Object[nextPrime(m)]; // @allocate
    for (Object entry : old)
        if (entry instanceof Integer x) table[probe(x)] = x; // @rehash
    used = n; // @resized
}
