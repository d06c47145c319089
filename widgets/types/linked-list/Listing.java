static Node head = new Node(0, null); // holds no key

static Node before(int x) {
    Node p = head;
    while (p.next != null && p.next.key < x) // @stop
        p = p.next; // @advance
    return p;
}

static boolean find(int x) { // @find
    Node p = before(x);
    return p.next != null && p.next.key == x; // @answer
}

static void insert(int x) { // @insert
    Node p = before(x);
    if (p.next != null && p.next.key == x) return; // @known
    Node q = new Node(x, p.next); // @create
    p.next = q; // @link
}

static void delete(int x) { // @delete
    Node p = before(x), q = p.next;
    if (q == null || q.key != x) return; // @absent
    p.next = q.next; // @unlink
} // @gone
