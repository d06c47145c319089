samples = [[1, 2], [3]]


def first(a):
    i = 0
    return a[i]


i = 3
data = [i, 1]
result = first(data)
