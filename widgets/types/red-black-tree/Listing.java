static class Node {
    int key;
    boolean red;
    Node parent;
    Node[] child = new Node[2];
    Node(int key) { this.key = key; }
}

// The root is child[0] of this black node.
static Node top = new Node(Integer.MAX_VALUE);

static Node search(int x) { // @find
    Node node = top;
    while (x != node.key) {
        int d = x < node.key ? 0 : 1; // @insertLeft @insertRight @deleteLeft @deleteRight @findLeft @findRight
        if (node.child[d] == null) break; // @deleteEnd @findEnd
        node = node.child[d];
    }
    return node; // @insertHit @deleteHit @findHit
}

static void insert(int x) { // @insert
    Node parent = search(x), node = new Node(x);
    if (parent.key == x) return;
    node.red = true;
    link(parent, x < parent.key ? 0 : 1, node); // @insertEnd
    while ((parent = node.parent).red) { // @clash @calm
        int d = side(parent);
        Node grand = parent.parent;
        Node uncle = grand.child[1 - d];
        grand.red = true;
        if (isRed(uncle)) {
            parent.red = uncle.red = false; // @redUncle
            node = grand;
        } else {
            if (side(node) != d) rotate(parent, d); // @inner
            rotate(grand, 1 - d); // @outer
            grand.parent.red = false;
            break;
        }
    }
    top.child[0].red = false; // @root
}

static void delete(int x) { // @delete
    Node node = search(x);
    if (node.key != x) return;
    if (node.child[0] != null && node.child[1] != null) {
        Node next = node.child[1];
        while (next.child[0] != null) next = next.child[0]; // @deleteNext
        node.key = next.key; // @deleteTwo
        node = next;
    }
    Node parent = node.parent;
    int d = side(node);
    link(parent, d, node.child[node.child[0] != null ? 0 : 1]); // @deleteOne
    if (node.red) return; // @wasRed
    while (parent != top && !isRed(parent.child[d])) { // @short
        Node sibling = parent.child[1 - d];
        if (sibling.red) {
            sibling.red = false;
            parent.red = true;
            rotate(parent, d); // @redSibling
        } else if (isRed(sibling.child[1 - d])) {
            sibling.red = parent.red;
            parent.red = sibling.child[1 - d].red = false;
            rotate(parent, d); // @far
            return;
        } else if (isRed(sibling.child[d])) {
            sibling.child[d].red = false;
            sibling.red = true;
            rotate(sibling, 1 - d); // @near
        } else {
            sibling.red = true; // @noRed
            d = side(parent);
            parent = parent.parent;
        }
    }
    if (isRed(parent.child[d])) parent.child[d].red = false; // @absorb
}

static void rotate(Node node, int d) {
    Node up = node.child[1 - d];
    link(node.parent, side(node), up);
    link(node, 1 - d, up.child[d]);
    link(up, d, node);
}

static void link(Node parent, int d, Node node) {
    parent.child[d] = node;
    if (node != null) node.parent = parent;
}

static int side(Node node) {
    return node.parent.child[0] == node ? 0 : 1;
}

static boolean isRed(Node node) {
    return node != null && node.red;
}
