static class Node {
    int key, height;
    Node left, right;
    Node(int key) { this.key = key; }
}

static Node insert(Node node, int x) { // @insert
    if (node == null) return new Node(x); // @insertEnd
    if (x < node.key) node.left = insert(node.left, x); // @insertLeft
    if (x > node.key) node.right = insert(node.right, x); // @insertRight
    return rebalance(node); // @insertHit
}

static Node rebalance(Node node) {
    update(node); // @check
    if (balance(node) < -1) { // @leftHigh
        if (balance(node.left) > 0) // @leftCase
            node.left = rotateLeft(node.left); // @leftInner
        return rotateRight(node); // @leftOuter
    }
    if (balance(node) > 1) { // @rightHigh
        if (balance(node.right) < 0) // @rightCase
            node.right = rotateRight(node.right); // @rightInner
        return rotateLeft(node); // @rightOuter
    }
    return node;
}

static Node delete(Node node, int x) { // @delete
    if (node == null) return null; // @deleteEnd
    if (x < node.key) node.left = delete(node.left, x); // @deleteLeft
    else if (x > node.key) node.right = delete(node.right, x); // @deleteRight
    else if (node.left == null || node.right == null) // @deleteHit
        return node.left == null ? node.right : node.left; // @deleteOne
    else {
        Node next = node.right;
        while (next.left != null) next = next.left; // @deleteNext
        node.key = next.key; // @deleteTwo
        node.right = delete(node.right, next.key);
    }
    return rebalance(node);
}

static boolean find(Node node, int x) { // @find
    if (node == null) return false; // @findEnd
    if (x < node.key) return find(node.left, x); // @findLeft
    if (x > node.key) return find(node.right, x); // @findRight
    return true; // @findHit
}

static Node rotateLeft(Node node) {
    Node up = node.right;
    node.right = up.left;
    up.left = update(node);
    return update(up);
}

static Node rotateRight(Node node) {
    Node up = node.left;
    node.left = up.right;
    up.right = update(node);
    return update(up);
}

static Node update(Node node) {
    node.height = 1 + Math.max(height(node.left), height(node.right));
    return node;
}

static int balance(Node node) {
    return height(node.right) - height(node.left);
}

static int height(Node node) {
    return node == null ? -1 : node.height;
}
