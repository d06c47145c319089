def enqueue(self, x):  # @enqueue
    if self.n == len(self.a):  # @full
        self.resize()
    self.a[self.tail] = x  # @write
    self.n += 1
    self.tail = (self.tail + 1) % len(self.a)  # @tail

def dequeue(self):  # @dequeue
    if self.n == 0:  # @empty
        return None
    x, self.a[self.head] = self.a[self.head], None  # @clear
    self.n -= 1
    self.head = (self.head + 1) % len(self.a)  # @head
    return x

def resize(self):
    fresh = [None] * (2 * self.n)  # @allocate
    for i in range(self.n):
        fresh[i] = self.a[(self.head + i) % self.n]  # @copy
    self.a, self.head, self.tail = fresh, 0, self.n  # @replace
