def hash(self, x):
    return x % len(self.table)  # @hash

def find(self, x):  # @find
    p = self.table[self.hash(x)]
    while p:
        if p.key == x:  # @compare
            return True
        p = p.next
    return False  # @miss

def insert(self, x):  # @insert
    if self.find(x):  # @known
        return
    j = self.hash(x)
    self.table[j] = Node(x, self.table[j])  # @link
    self.n += 1
    if self.n > self.load * len(self.table):  # @crowded
        self.resize()

def delete(self, x):  # @delete
    before, p = None, self.table[self.hash(x)]
    while p and p.key != x:  # @walk
        before, p = p, p.next
    if not p:  # @absent
        return
    if before:
        before.next = p.next  # @unlink
    else:
        self.table[self.hash(x)] = p.next  # @behead
    self.n -= 1

def resize(self):
    old = self.table
    self.table = [None] * next_prime(2 * len(old))  # @allocate
    for p in old:
        while p:
            j = self.hash(p.key)
            self.table[j] = Node(p.key, self.table[j])  # @rehash
            p = p.next
