import java.lang.reflect.Array;
import java.util.*;

/** Reads a class's name and a case from each line, and prints what the class makes of it as JSON. */
class Runner {
    public static void main(String[] arguments) throws Exception {
        StringBuilder out = new StringBuilder();
        for (Scanner lines = new Scanner(System.in, "UTF-8"); lines.hasNextLine(); ) {
            String[] line = lines.nextLine().split("\t", -1);
            String[] words = Arrays.copyOfRange(line, 1, line.length);
            int[] numbers = Arrays.stream(words).filter(Runner::isNumber).mapToInt(Integer::parseInt).toArray();
            var runCase = Class.forName(line[0]).getDeclaredMethod("runCase", String[].class, int[].class);
            out.append(json(runCase.invoke(null, words, numbers))).append('\n');
        }
        System.out.writeBytes(out.toString().getBytes("UTF-8"));
        System.out.flush();
    }

    static boolean isNumber(String word) {
        return word.matches("-?[0-9]+");
    }

    static String json(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        StringJoiner items = new StringJoiner(",");
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> items.add(json("" + key) + ":" + json(item)));
            return "{" + items + "}";
        }
        if (value instanceof Iterable<?> list) {
            list.forEach(item -> items.add(json(item)));
        } else if (value.getClass().isArray()) {
            for (int k = 0; k < Array.getLength(value); k++) items.add(json(Array.get(value, k)));
        } else {
            return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        }
        return "[" + items + "]";
    }
}
