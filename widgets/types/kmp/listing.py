def search(t, p):  # @start
    border = borders(p)
    i = j = 0  # @search
    while i < len(t) and j < len(p):
        if t[i] == p[j]: i, j = i + 1, j + 1  # @compare
        elif j > 0: j = border[j - 1]  # @fall
        else: i += 1  # @next
    return i - j if j == len(p) else -1  # @end @done

def borders(p):
    border = [0] * len(p)  # @first
    i, j = 1, 0
    while i < len(p):
        if p[i] == p[j]:  # @own
            border[i] = j + 1  # @longer
            i, j = i + 1, j + 1
        elif j > 0: j = border[j - 1]  # @shorter
        else: i += 1  # @none
    return border
