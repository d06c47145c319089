static void enqueue(int x) { // @enqueue
    if (n == a.length) resize(); // @full
    a[tail] = x; // @write
    n++;
    tail = (tail + 1) % a.length; // @tail
}

static Integer dequeue() { // @dequeue
    if (n == 0) return null; // @empty
    Integer x = a[head];
    a[head] = null; // @clear
    n--;
    head = (head + 1) % a.length; // @head
    return x;
}

static void resize() {
    Integer[] fresh = new Integer[2 * n]; // @allocate
    for (int i = 0; i < n; i++)
        fresh[i] = a[(head + i) % n]; // @copy
    a = fresh; // @replace
    head = 0;
    tail = n;
}
