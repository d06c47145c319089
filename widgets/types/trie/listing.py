class Node:
    def __init__(self):
        self.children = {}
        self.is_word = False

def insert(node, word):  # @insert
    for c in word:
        if c not in node.children:
            node.children[c] = Node()  # @grow
        node = node.children[c]  # @insertDown
    node.is_word = True  # @mark

def walk(node, word):
    for c in word:
        node = node.children.get(c)  # @walk
        if not node: return None  # @off
    return node

def find(root, word):  # @find
    node = walk(root, word)
    return node is not None and node.is_word  # @found

def prefix(root, word):  # @prefix
    node = walk(root, word)
    return list(collect(node, word)) if node else []  # @collect

def collect(node, word):
    if node.is_word: yield word
    for c in sorted(node.children):
        yield from collect(node.children[c], word + c)

def delete(node, word, i=0):  # @delete
    if i == len(word):
        node.is_word = False  # @unmark
        return
    child = node.children.get(word[i])
    if not child: return  # @deleteOff
    delete(child, word, i + 1)  # @deleteDown
    if not child.is_word and not child.children:
        del node.children[word[i]]  # @prune
