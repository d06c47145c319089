record Node(int weight, int age, char symbol, Node left, Node right) {}

static Map<Character, String> huffman(SortedMap<Character, Integer> counts) {
    Queue<Node> forest = new PriorityQueue<>(
        Comparator.comparing(Node::weight).thenComparing(Node::age));
    int age = 0;
    for (char c : counts.keySet())
        forest.add(new Node(counts.get(c), age++, c, null, null)); // @start
    while (forest.size() > 1) {
        Node a = forest.remove(), b = forest.remove(); // @take
        forest.add(new Node(a.weight + b.weight, age++, ' ', a, b)); // @merge
    }
    Map<Character, String> codes = new TreeMap<>();
    assign(forest.remove(), "", codes);
    return codes; // @total @done
}

static void assign(Node node, String path, Map<Character, String> codes) {
    if (node.left == null) {
        codes.put(node.symbol, path.isEmpty() ? "0" : path); // @code
    } else {
        assign(node.left, path + "0", codes);
        assign(node.right, path + "1", codes);
    }
}
