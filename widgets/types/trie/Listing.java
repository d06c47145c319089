static class Node {
    Map<Character, Node> children = new TreeMap<>();
    boolean isWord;
}

static void insert(Node node, String word) { // @insert
    for (char c : word.toCharArray()) {
        if (!node.children.containsKey(c))
            node.children.put(c, new Node()); // @grow
        node = node.children.get(c); // @insertDown
    }
    node.isWord = true; // @mark
}

static Node walk(Node node, String word) {
    for (char c : word.toCharArray()) {
        node = node.children.get(c); // @walk
        if (node == null) return null; // @off
    }
    return node;
}

static boolean find(Node root, String word) { // @find
    Node node = walk(root, word);
    return node != null && node.isWord; // @found
}

static void prefix(Node root, String word, List<String> words) { // @prefix
    Node node = walk(root, word);
    if (node != null) collect(node, word, words); // @collect
}

static void collect(Node node, String word, List<String> words) {
    if (node.isWord) words.add(word);
    node.children.forEach((c, child) -> collect(child, word + c, words));
}

static void delete(Node node, String word, int i) { // @delete
    if (i == word.length()) { node.isWord = false; return; } // @unmark
    Node child = node.children.get(word.charAt(i));
    if (child == null) return; // @deleteOff
    delete(child, word, i + 1); // @deleteDown
    if (!child.isWord && child.children.isEmpty())
        node.children.remove(word.charAt(i)); // @prune
}
