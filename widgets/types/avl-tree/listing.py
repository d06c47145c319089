class Node:
    def __init__(self, key):
        self.key, self.height = key, 0
        self.left = self.right = None

def insert(node, x):  # @insert
    if not node: return Node(x)  # @insertEnd
    if x < node.key: node.left = insert(node.left, x)  # @insertLeft
    if x > node.key: node.right = insert(node.right, x)  # @insertRight
    return rebalance(node)  # @insertHit

def rebalance(node):
    update(node)  # @check
    if balance(node) < -1:  # @leftHigh
        if balance(node.left) > 0:  # @leftCase
            node.left = rotate_left(node.left)  # @leftInner
        return rotate_right(node)  # @leftOuter
    if balance(node) > 1:  # @rightHigh
        if balance(node.right) < 0:  # @rightCase
            node.right = rotate_right(node.right)  # @rightInner
        return rotate_left(node)  # @rightOuter
    return node

def delete(node, x):  # @delete
    if not node: return None  # @deleteEnd
    if x < node.key: node.left = delete(node.left, x)  # @deleteLeft
    elif x > node.key: node.right = delete(node.right, x)  # @deleteRight
    elif not node.left or not node.right:  # @deleteHit
        return node.left or node.right  # @deleteOne
    else:
        next = node.right
        while next.left: next = next.left  # @deleteNext
        node.key = next.key  # @deleteTwo
        node.right = delete(node.right, next.key)
    return rebalance(node)

def find(node, x):  # @find
    if not node: return False  # @findEnd
    if x < node.key: return find(node.left, x)  # @findLeft
    if x > node.key: return find(node.right, x)  # @findRight
    return True  # @findHit

def rotate_left(node):
    up = node.right
    node.right = up.left
    up.left = update(node)
    return update(up)

def rotate_right(node):
    up = node.left
    node.left = up.right
    up.right = update(node)
    return update(up)

def update(node):
    node.height = 1 + max(height(node.left), height(node.right))
    return node

def balance(node):
    return height(node.right) - height(node.left)

def height(node):
    return node.height if node else -1
