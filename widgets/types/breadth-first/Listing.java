static int[] breitensuche(int[][] nachbarn, int start) { // @start
    int[] abstand = new int[nachbarn.length];
    Arrays.fill(abstand, -1);
    Queue<Integer> schlange = new ArrayDeque<>();
    abstand[start] = 0;
    schlange.add(start); // @first
    while (!schlange.isEmpty()) {
        int u = schlange.remove(); // @visit
        for (int v : nachbarn[u]) {
            if (abstand[v] >= 0) continue; // @look
            abstand[v] = abstand[u] + 1;
            schlange.add(v); // @discover
        }
    }
    return abstand; // @done
}
