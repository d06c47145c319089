class Node:
    def __init__(self, value):
        self.value = value
        self.left = self.right = None

def insert(node, x):  # @insert
    if not node: return Node(x)  # @insertEnd
    if x < node.value: node.left = insert(node.left, x)  # @insertLeft
    if x > node.value: node.right = insert(node.right, x)  # @insertRight
    return node  # @insertHit

def find(node, x):  # @find
    if not node: return False  # @findEnd
    if x < node.value: return find(node.left, x)  # @findLeft
    if x > node.value: return find(node.right, x)  # @findRight
    return True  # @findHit

def delete(node, x):  # @delete
    if not node: return None  # @deleteEnd
    if x < node.value: node.left = delete(node.left, x)  # @deleteLeft
    elif x > node.value: node.right = delete(node.right, x)  # @deleteRight
    elif not node.left or not node.right:  # @deleteHit
        return node.left or node.right  # @deleteOne
    else:
        next = node.right
        while next.left: next = next.left  # @deleteNext
        node.value = next.value  # @deleteTwo
        node.right = delete(node.right, next.value)
    return node

def traverse(node, order):  # @preorder @inorder @postorder
    if not node: return
    if order == PRE: visit(node)  # @preorderVisit
    traverse(node.left, order)
    if order == IN: visit(node)  # @inorderVisit
    traverse(node.right, order)
    if order == POST: visit(node)  # @postorderVisit

def levelorder(node):  # @levelorder
    queue = deque([node] if node else [])
    while queue:
        node = queue.popleft()
        visit(node)  # @levelorderVisit
        if node.left: queue.append(node.left)
        if node.right: queue.append(node.right)
