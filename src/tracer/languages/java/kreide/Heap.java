package kreide;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Describes Java values in the format that all tracers share, numbering objects as they appear. */
final class Heap {
    private static final long LARGEST_EXACT = 1L << 53;

    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private final Deque<Object> waiting = new ArrayDeque<>();

    /** A plain value as itself, anything else as a reference. */
    String value(Object value) {
        if (value == null) {
            return "null";
        } else if (value instanceof String string) {
            return quote(string);
        } else if (value instanceof Character letter) {
            return character(letter);
        } else if (value instanceof Enum<?> constant) {
            return text(constant.name());
        } else if (value.getClass().isSynthetic()) {
            return text("λ");
        } else if (isOwn(value.getClass()) || value.getClass().isArray() || value instanceof Collection
                || value instanceof Map || value instanceof Throwable || value instanceof CharSequence) {
            numbers.putIfAbsent(value, numbers.size() + 1);
            waiting.add(value);
            return "{\"ref\":" + numbers.get(value) + "}";
        } else if (value instanceof Boolean || value instanceof Number) {
            return primitive(value.toString());
        } else if (value instanceof Optional<?> optional) {
            return value(optional.orElse(null));
        }
        return text(name(value.getClass()));
    }

    /** Every object that the values described since the last call lead to. */
    String reached() {
        StringJoiner objects = new StringJoiner(",", "{", "}");
        Set<Integer> done = new HashSet<>();
        while (!waiting.isEmpty()) {
            Object object = waiting.remove();
            Integer number = numbers.get(object);
            if (done.add(number)) {
                String type = quote(name(object.getClass()));
                objects.add("\"" + number + "\":{\"type\":" + type + "," + contents(object) + "}");
            }
        }
        return objects.toString();
    }

    private String contents(Object object) {
        StringJoiner list = new StringJoiner(",", "[", "]");
        if (object instanceof Throwable thrown) {
            return "\"text\":" + quote(thrown.getMessage() == null ? "" : thrown.getMessage());
        } else if (object.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(object); i++) {
                list.add(value(Array.get(object, i)));
            }
        } else if (isOwn(object.getClass())) {
            return "\"fields\":" + fields(object);
        } else if (object instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                list.add("[" + value(entry.getKey()) + "," + value(entry.getValue()) + "]");
            }
            return "\"entries\":" + list;
        } else if (object instanceof Collection<?> collection) {
            try {
                for (Object item : collection.toArray()) {
                    list.add(value(item));
                }
            } catch (ConcurrentModificationException stale) {
                // A sublist has no items once its list has changed.
            }
        } else {
            return "\"text\":" + quote(object.toString());
        }
        return "\"items\":" + list;
    }

    private String fields(Object object) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = object.getClass(); isOwn(type); type = type.getSuperclass()) {
            fields.addAll(0, List.of(type.getDeclaredFields()));
        }
        StringJoiner json = new StringJoiner(",", "{", "}");
        for (Field field : fields) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                try {
                    json.add(quote(field.getName()) + ":" + value(field.get(object)));
                } catch (IllegalAccessException impossible) {
                    throw new AssertionError(impossible);
                }
            }
        }
        return json.toString();
    }

    /** An anonymous class goes by the type that follows its `new`. */
    private static String name(Class<?> type) {
        if (!type.isAnonymousClass()) {
            return type.getSimpleName();
        }
        return name(type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass());
    }

    private static boolean isOwn(Class<?> type) {
        return !type.getModule().isNamed();
    }

    /** A boolean or number as Java prints it. What a reader of JSON might round becomes text. */
    static String primitive(String printed) {
        try {
            long whole = printed.equals("true") || printed.equals("false") ? 0 : Long.parseLong(printed);
            return -LARGEST_EXACT <= whole && whole <= LARGEST_EXACT ? printed : text(printed);
        } catch (NumberFormatException notALong) {
            return text(printed);
        }
    }

    static String character(char letter) {
        return "{\"char\":" + quote(String.valueOf(letter)) + "}";
    }

    private static String text(String text) {
        return "{\"text\":" + quote(text) + "}";
    }

    static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                json.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
            } else {
                json.append(letter);
            }
        }
        return json.append('"').toString();
    }
}
