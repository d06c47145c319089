import java.util.*;

class Shapes {
    static class Node {
        int key;
        Node parent, left, right;
    }

    static final Node NIL = new Node();

    static Node leaf(int key, Node parent) {
        Node node = new Node();
        node.key = key;
        node.parent = parent;
        node.left = node.right = NIL;
        return node;
    }

    static int plant() {
        Node root = leaf(5, NIL);
        root.right = leaf(8, root);
        root.right.left = leaf(6, root.right);
        return root.key;
    }

    record Visit(String town, int way) { }

    static int nearest() {
        int[] best = {3, Integer.MAX_VALUE, 7};
        Queue<Visit> open = new PriorityQueue<>(Comparator.comparingInt(Visit::way));
        open.add(new Visit("B", best[2]));
        open.add(new Visit("A", best[0]));
        return open.size();
    }

    static int lines(int[] a) {
        int j, k = 0;
        for (j = 2; j > 0 && a[j] < a[j - 1]; j--) a[j - 1] = a[j];
        do k++; while (a[k] < 2 && k < 2);
        assert k > 9;
        return k;
    }

    static int sum(int[] a) {
        int sum = 0;
        for (int x : a) {
            sum += x;
        }
        return sum;
    }

    static int drain(Pile pile) {
        pile.push(1);
        pile.push(2);
        return 0;
    }
}
