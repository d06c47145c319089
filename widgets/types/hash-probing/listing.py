def slot(self, x, i):
    m = len(self.table)
    offset = {
        LINEAR: i,
        QUADRATIC: i * i,
        DOUBLE: i * (1 + x % (m - 1)),
    }[self.probing]
    return (x + offset) % m

# Where x is or belongs, or else -1.
def probe(self, x):
    spare = -1
    for i in range(len(self.table)):
        j = self.slot(x, i)  # @taken
        if self.table[j] == x:  # @hit
            return j
        if self.table[j] is None:  # @free
            return j if spare < 0 else spare
        if self.table[j] is DELETED and spare < 0:  # @buried
            spare = j
    return spare

def find(self, x):  # @find
    j = self.probe(x)
    return j >= 0 and self.table[j] == x  # @answer

def insert(self, x):  # @insert
    while (j := self.probe(x)) < 0:  # @stuck
        self.resize()
    if self.table[j] == x:  # @known
        return
    if self.table[j] is None:
        self.used += 1
    self.table[j] = x  # @put
    self.n += 1
    if self.used > self.load * len(self.table):  # @crowded
        self.resize()

def delete(self, x):  # @delete
    j = self.probe(x)
    if j >= 0 and self.table[j] == x:  # @absent
        self.table[j] = DELETED  # @bury
        self.n -= 1

def resize(self):
    old = self.table
    m = 2 * len(old) if 2 * self.n > self.used else len(old)
    self.table = [None] * next_prime(m)  # @allocate
    for x in old:
        if x not in (None, DELETED):
            self.table[self.probe(x)] = x  # @rehash
    self.used = self.n  # @resized
