class Avl {
    // region height
    int height(Node node) {
        return node == null ? -1 : node.height;
    }
    // endregion
}
