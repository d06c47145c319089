static int hash(int x) {
    return Math.floorMod(x, table.length); // @hash
}

static boolean find(int x) { // @find
    for (Node p = table[hash(x)]; p != null; p = p.next)
        if (p.key == x) return true; // @compare
    return false; // @miss
}

static void insert(int x) { // @insert
    if (find(x)) return; // @known
    table[hash(x)] = new Node(x, table[hash(x)]); // @link
    if (++n > load * table.length) resize(); // @crowded
}

static void delete(int x) { // @delete
    Node before = null, p = table[hash(x)];
    for (; p != null && p.key != x; p = p.next) // @walk
        before = p;
    if (p == null) return; // @absent
    if (before == null) table[hash(x)] = p.next; // @behead
    else before.next = p.next; // @unlink
    n--;
}

static void resize() {
    Node[] old = table;
    table = new Node[nextPrime(2 * old.length)]; // @allocate
    for (Node p : old)
        for (; p != null; p = p.next) {
            int j = hash(p.key);
            table[j] = new Node(p.key, table[j]); // @rehash
        }
}
