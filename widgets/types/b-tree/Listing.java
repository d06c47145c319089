static class Node {
    List<Integer> keys = new ArrayList<>();
    List<Node> children = new ArrayList<>();
}

static Node root = new Node();

static int place(Node node, int x) {
    int i = 0;
    while (i < node.keys.size() && node.keys.get(i) < x) i++; // @look
    return i;
}

static boolean find(Node node, int x) { // @find
    if (node.keys.contains(x)) return true;
    if (node.children.isEmpty()) return false; // @missing
    return find(node.children.get(place(node, x)), x);
}

static void insertInto(Node node, int x, Node parent) { // @insert
    if (node.keys.contains(x)) return; // @known
    int i = place(node, x);
    if (node.children.isEmpty()) node.keys.add(i, x); // @add
    else insertInto(node.children.get(i), x, node);
    if (node.keys.size() < order) return; // @full
    if (parent == null) {
        parent = root = new Node(); // @grow
        parent.children.add(node);
    }
    Node right = new Node();
    move(node.keys, order / 2 + 1, right.keys);
    move(node.children, order / 2 + 1, right.children);
    i = parent.children.indexOf(node);
    parent.keys.add(i, node.keys.remove(order / 2)); // @split
    parent.children.add(i + 1, right);
}

static void delete(Node node, int x) { // @delete
    if (node.children.isEmpty()) {
        node.keys.remove(Integer.valueOf(x)); // @remove
        return;
    }
    int i = place(node, x);
    if (node.keys.contains(x)) {
        Node next = node.children.get(++i);
        while (!next.children.isEmpty()) next = next.children.get(0);
        node.keys.set(i - 1, x = next.keys.get(0)); // @successor
    }
    delete(node.children.get(i), x);
    refill(node, i);
    if (root.keys.isEmpty()) root = root.children.get(0); // @shrink
}

static void refill(Node parent, int i) {
    int least = (order - 1) / 2;
    Node node = parent.children.get(i);
    if (node.keys.size() >= least) return; // @short
    Node left = i > 0 ? parent.children.get(i - 1) : null;
    Node right = i < parent.keys.size() ? parent.children.get(i + 1) : null;
    if (left != null && left.keys.size() > least) {
        int up = left.keys.remove(left.keys.size() - 1);
        node.keys.add(0, parent.keys.set(i - 1, up)); // @fromLeft
        if (!left.children.isEmpty())
            node.children.add(0, left.children.remove(left.children.size() - 1));
    } else if (right != null && right.keys.size() > least) {
        int up = right.keys.remove(0);
        node.keys.add(parent.keys.set(i, up)); // @fromRight
        if (!right.children.isEmpty())
            node.children.add(right.children.remove(0));
    } else {
        i = Math.max(i - 1, 0);
        left = parent.children.get(i);
        right = parent.children.remove(i + 1);
        left.keys.add(parent.keys.remove(i)); // @merge
        move(right.keys, 0, left.keys);
        move(right.children, 0, left.children);
    }
}

static <T> void move(List<T> source, int i, List<T> target) {
    while (source.size() > i) target.add(source.remove(i));
}
