# The blocks of the recordings beside this file, which Kreide 0.1.0's tracers wrote. Never record them again.
- src: Sorting.java
  call: "Sorting.bubble(new int[]{5, -3, 8, 1, 5})"
  hide: swap
- src: Sorting.java
  call: "Sorting.insertion(new ArrayList<>(List.of(4, 2, 3, 1)))"
- src: Sorting.java
  call: "Sorting.quick(new int[]{5, 3, 8, 1, 9, 2}, 0, 5)"
- src: Sorting.java
  call: "Sorting.merge(new int[]{5, 3, 8, 1, 9})"
- src: Sorting.java
  call: "Sorting.search(new int[]{1, 3, 5, 7, 9, 11, 13}, 5)"
- src: Numbers.java
  call: "Numbers.gcd(1071, 462)"
- src: Numbers.java
  call: "Numbers.fibonacci(7)"
- src: Numbers.java
  call: "Numbers.sieve(20)"
- src: Numbers.java
  call: "Numbers.root(2)"
- src: Numbers.java
  call: "Numbers.hanoi(3, 'A', 'C', 'B')"
- src: Numbers.java
  call: "Numbers.distance(\"Tor\", \"Tier\")"
- src: Numbers.java
  call: "Numbers.breadthFirst(new int[][]{{1, 2}, {3}, {3}, {}})"
- src: Numbers.java
  call: "Numbers.postfix(\"2 3 + 4 *\")"
- src: Linked.java
  call: "Linked.reverse(Linked.list(1, 2, 3)).value"
  hide: [list, Cell]
- src: Linked.java
  call: "Linked.meet(Linked.list(1, 2, 3, 4))"
  hide: [list, Cell]
- src: Linked.java
  call: "new Tree<Integer>().add(4).add(2).add(6).add(3).keys()"
- src: sorting.py
  call: "bubble([5, -3, 8, 1, 5])"
- src: sorting.py
  call: "selection([4, 2, 3, 1])"
- src: sorting.py
  call: "quick([5, 3, 8, 1, 9, 2])"
- src: sorting.py
  call: "merge([5, 3, 8, 1, 9])"
- src: sorting.py
  call: "search([1, 3, 5, 7, 9, 11, 13], 4)"
- src: classics.py
  call: "gcd(1071, 462)"
- src: classics.py
  call: "fibonacci(7)"
- src: classics.py
  call: "list(primes(20))"
- src: classics.py
  call: "root(2)"
- src: classics.py
  call: "hanoi(3, 'A', 'C', 'B')"
- src: classics.py
  call: "common('Tor', 'Tier')"
- src: classics.py
  call: "breadth_first({'a': 'bc', 'b': 'd', 'c': 'd', 'd': ''}, 'a')"
- src: classics.py
  call: "dijkstra([[(1, 4), (2, 1)], [], [(1, 2)]])"
- src: linked.py
  call: "reverse(Cell(1, Cell(2, Cell(3)))).value"
  hide: Cell
- src: linked.py
  call: "grow([4, 2, 6, 3])"
- src: linked.py
  call: "share()"
