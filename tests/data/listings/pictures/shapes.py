import heapq
import queue
from collections import OrderedDict
from dataclasses import dataclass

UNUSED = [1, 2, 3]
memo = {}


def total(values):
    if len(values) == 1:
        return values[0]
    front = values[: len(values) // 2]
    back = values[len(values) // 2 :]
    return total(front) + total(back)


def counting(values, size):
    counts = [0] * size
    for i in range(len(values)):
        counts[values[i]] += 1
    for i in range(1, size):
        counts[i] += counts[i - 1]
    return counts


class Node:
    def __init__(self, key, above):
        self.key = key
        self.above = above
        self.right = None
        self.left = None


def plant(keys):
    root = Node(keys[0], None)
    for key in keys[1:]:
        node = root
        while node:
            above, node = node, node.left if key < node.key else node.right
        fresh = Node(key, above)
        if key < above.key:
            above.left = fresh
        else:
            above.right = fresh
    return root.key


class Cell:
    def __init__(self, value):
        self.value = value
        self.prev = None
        self.next = None


def chain(values):
    head = current = Cell(None)
    for value in values:
        node = Cell(value)
        current.next = node
        node.prev = current
        current = node
    return head.next.value


def trie(words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = True
    return len(root)


class Town:
    def __init__(self, name):
        self.name = name
        self.neighbours = {}


def roads():
    a, b, c = Town("A"), Town("B"), Town("C")
    a.neighbours[b] = b.neighbours[a] = 4
    b.neighbours[c] = 2
    return len(a.neighbours)


def lines(n):
    a = [9] * n
    for i in range(n): a[i] = i * i
    i = s = 0
    while i < n: s += a[i]; i += 1
    return s


def countdown(n):
    if n:
        yield n
        yield from countdown(n - 1)


def cheapest(costs):
    best = [float("inf")] * len(costs)
    for i in range(len(costs)):
        best[i] = costs[i]
    return best


@dataclass
class Job:
    name: str
    size: int

    def __lt__(self, other):
        return self.size < other.size


def queues():
    waiting, heap, recent = queue.Queue(), [], OrderedDict(a=1, b=2)
    waiting.put(7)
    recent.move_to_end("a")
    heapq.heappush(heap, Job("wash", 3))
    heapq.heappush(heap, Job("dry", 1))
    return heapq.heappop(heap).name


def fibonacci(n):
    if n not in memo:
        memo[n] = n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
    return memo[n]
