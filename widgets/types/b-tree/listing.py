class Node:
    def __init__(self, keys, children):
        self.keys, self.children = keys, children

root = Node([], [])

def place(node, x):
    i = 0
    while i < len(node.keys) and node.keys[i] < x: i += 1  # @look
    return i

def find(node, x):  # @find
    if x in node.keys: return True
    if not node.children: return False  # @missing
    return find(node.children[place(node, x)], x)

def insert_into(node, x, parent):  # @insert
    global root
    if x in node.keys: return  # @known
    i = place(node, x)
    if not node.children: node.keys.insert(i, x)  # @add
    else: insert_into(node.children[i], x, node)
    if len(node.keys) < order: return  # @full
    if not parent:
        parent = root = Node([], [node])  # @grow
    m = order // 2 + 1
    right = Node(node.keys[m:], node.children[m:])
    del node.keys[m:], node.children[m:]
    i = parent.children.index(node)
    parent.keys.insert(i, node.keys.pop())  # @split
    parent.children.insert(i + 1, right)

def delete(node, x):  # @delete
    global root
    if not node.children:
        if x in node.keys: node.keys.remove(x)  # @remove
        return
    i = place(node, x)
    if x in node.keys:
        next = node.children[i := i + 1]
        while next.children: next = next.children[0]
        node.keys[i - 1] = x = next.keys[0]  # @successor
    delete(node.children[i], x)
    refill(node, i)
    if not root.keys: root = root.children[0]  # @shrink

def refill(parent, i):
    least = (order - 1) // 2
    node = parent.children[i]
    if len(node.keys) >= least: return  # @short
    left = i > 0 and parent.children[i - 1]
    right = i < len(parent.keys) and parent.children[i + 1]
    if left and len(left.keys) > least:
        node.keys.insert(0, parent.keys[i - 1])  # @fromLeft
        parent.keys[i - 1] = left.keys.pop()
        if left.children:
            node.children.insert(0, left.children.pop())
    elif right and len(right.keys) > least:
        node.keys.append(parent.keys[i])  # @fromRight
        parent.keys[i] = right.keys.pop(0)
        if right.children:
            node.children.append(right.children.pop(0))
    else:
        i = max(i - 1, 0)
        left = parent.children[i]
        right = parent.children.pop(i + 1)
        left.keys += [parent.keys.pop(i)] + right.keys  # @merge
        left.children += right.children
