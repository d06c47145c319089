class Node:
    def __init__(self, key):
        self.key, self.red = key, False
        self.parent, self.child = None, [None, None]

# The root is child[0] of this black node.
top = Node(math.inf)

def search(x):  # @find
    node = top
    while x != node.key:
        d = 0 if x < node.key else 1  # @insertLeft @insertRight @deleteLeft @deleteRight @findLeft @findRight
        if not node.child[d]: break  # @deleteEnd @findEnd
        node = node.child[d]
    return node  # @insertHit @deleteHit @findHit

def insert(x):  # @insert
    parent, node = search(x), Node(x)
    if parent.key == x: return
    node.red = True
    link(parent, 0 if x < parent.key else 1, node)  # @insertEnd
    while (parent := node.parent).red:  # @clash @calm
        d = side(parent)
        grand = parent.parent
        uncle = grand.child[1 - d]
        grand.red = True
        if is_red(uncle):
            parent.red = uncle.red = False  # @redUncle
            node = grand
        else:
            if side(node) != d: rotate(parent, d)  # @inner
            rotate(grand, 1 - d)  # @outer
            grand.parent.red = False
            break
    top.child[0].red = False  # @root

def delete(x):  # @delete
    node = search(x)
    if node.key != x: return
    if node.child[0] and node.child[1]:
        next = node.child[1]
        while next.child[0]: next = next.child[0]  # @deleteNext
        node.key = next.key  # @deleteTwo
        node = next
    parent = node.parent
    d = side(node)
    link(parent, d, node.child[0] or node.child[1])  # @deleteOne
    if node.red: return  # @wasRed
    while parent != top and not is_red(parent.child[d]):  # @short
        sibling = parent.child[1 - d]
        if sibling.red:
            sibling.red = False
            parent.red = True
            rotate(parent, d)  # @redSibling
        elif is_red(sibling.child[1 - d]):
            sibling.red = parent.red
            parent.red = sibling.child[1 - d].red = False
            rotate(parent, d)  # @far
            return
        elif is_red(sibling.child[d]):
            sibling.child[d].red = False
            sibling.red = True
            rotate(sibling, 1 - d)  # @near
        else:
            sibling.red = True  # @noRed
            d = side(parent)
            parent = parent.parent
    if is_red(parent.child[d]): parent.child[d].red = False  # @absorb

def rotate(node, d):
    up = node.child[1 - d]
    link(node.parent, side(node), up)
    link(node, 1 - d, up.child[d])
    link(up, d, node)

def link(parent, d, node):
    parent.child[d] = node
    if node: node.parent = parent

def side(node):
    return 0 if node.parent.child[0] == node else 1

def is_red(node):
    return node and node.red
