static class Node {
    int value;
    Node left, right;
    Node(int value) { this.value = value; }
}

static Node insert(Node node, int x) { // @insert
    if (node == null) return new Node(x); // @insertEnd
    if (x < node.value) node.left = insert(node.left, x); // @insertLeft
    if (x > node.value) node.right = insert(node.right, x); // @insertRight
    return node; // @insertHit
}

static boolean find(Node node, int x) { // @find
    if (node == null) return false; // @findEnd
    if (x < node.value) return find(node.left, x); // @findLeft
    if (x > node.value) return find(node.right, x); // @findRight
    return true; // @findHit
}
