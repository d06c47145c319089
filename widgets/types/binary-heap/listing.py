a = [None]  # the root is a[1]

def beats(i, j):
    return a[i] > a[j] if is_max else a[i] < a[j]

def insert(x):
    a.append(x)  # @append
    k = len(a) - 1
    while k > 1 and beats(k, k // 2):  # @parent
        swap(a, k, k // 2)  # @rise
        k //= 2

def extract():  # @extract
    if len(a) == 1:  # @empty
        return None
    swap(a, 1, len(a) - 1)  # @last
    x, k = a.pop(), 1  # @remove
    while (j := 2 * k) < len(a):
        if j + 1 < len(a) and beats(j + 1, j):  # @children
            j += 1
        if not beats(j, k):  # @child
            break
        swap(a, k, j)  # @sink
        k = j
    return x
