head = Node(None, None)  # holds no key

def before(x):
    p = head
    while p.next and p.next.key < x:  # @stop
        p = p.next  # @advance
    return p

def find(x):  # @find
    p = before(x)
    return p.next is not None and p.next.key == x  # @answer

def insert(x):  # @insert
    p = before(x)
    if p.next and p.next.key == x:  # @known
        return
    q = Node(x, p.next)  # @create
    p.next = q  # @link

def delete(x):  # @delete
    p = before(x)
    q = p.next
    if q and q.key == x:  # @absent
        p.next = q.next  # @unlink @gone
