def push(self, x):  # @push
    if self.n == len(self.a):  # @full
        self.resize(2 * self.n)
    self.a[self.n] = x  # @write
    self.n += 1

def pop(self):  # @pop
    if self.n == 0:  # @empty
        return None
    self.n -= 1
    x, self.a[self.n] = self.a[self.n], None  # @clear
    if 0 < 4 * self.n <= len(self.a):  # @sparse
        self.resize(len(self.a) // 2)
    return x

def resize(self, m):
    fresh = [None] * m  # @allocate
    for i in range(self.n):
        fresh[i] = self.a[i]  # @copy
    self.a = fresh  # @replace
