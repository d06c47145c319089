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

static Node delete(Node node, int x) { // @delete
    if (node == null) return null; // @deleteEnd
    if (x < node.value) node.left = delete(node.left, x); // @deleteLeft
    else if (x > node.value) node.right = delete(node.right, x); // @deleteRight
    else if (node.left == null || node.right == null) // @deleteHit
        return node.left == null ? node.right : node.left; // @deleteOne
    else {
        Node next = node.right;
        while (next.left != null) next = next.left; // @deleteNext
        node.value = next.value; // @deleteTwo
        node.right = delete(node.right, next.value);
    }
    return node;
}

static void traverse(Node node, int order) { // @preorder @inorder @postorder
    if (node == null) return;
    if (order == PRE) visit(node); // @preorderVisit
    traverse(node.left, order);
    if (order == IN) visit(node); // @inorderVisit
    traverse(node.right, order);
    if (order == POST) visit(node); // @postorderVisit
}

static void levelorder(Node node) { // @levelorder
    Queue<Node> queue = new ArrayDeque<>();
    for (; node != null; node = queue.poll()) {
        visit(node); // @levelorderVisit
        if (node.left != null) queue.add(node.left);
        if (node.right != null) queue.add(node.right);
    }
}
