class Avl:
    def height(self, node):
        return -1 if node is None else node.height
