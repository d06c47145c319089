package kreide;

import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.SimpleJavaFileObject;

/**
 * A source file, with code of ours inserted into its lines. Its name need not be that of its
 * public class.
 */
final class Text extends SimpleJavaFileObject {
    final String name;
    final String written;

    /** By the position in the written text. None holds a line break before the end, so no line moves. */
    private final TreeMap<Integer, String> insertions = new TreeMap<>();

    private boolean isRead;

    Text(String name, String written) {
        super(URI.create("text:" + Path.of(name).toUri().getRawPath()), Kind.SOURCE);
        this.name = name;
        this.written = written;
    }

    /** A copy with more code at a position that the compiler has given for this text. */
    Text with(long position, String code) {
        Text copy = new Text(name, written);
        copy.insertions.putAll(insertions);
        int shift = 0;
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            int offset = (int) position - shift - insertion.getKey();
            String old = insertion.getValue();
            if (offset >= 0 && offset <= old.length()) {
                copy.insertions.put(insertion.getKey(), old.substring(0, offset) + code + old.substring(offset));
                return copy;
            }
            shift += old.length();
        }
        copy.insertions.put(writtenPosition(position), code);
        return copy;
    }

    /** Where a position that the compiler has given lies in the text as it was written. */
    int writtenPosition(long position) {
        int at = (int) position;
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            if (at > insertion.getKey()) {
                at = Math.max(insertion.getKey(), at - insertion.getValue().length());
            }
        }
        return Math.min(at, written.length());
    }

    /** Whether the compiler has needed this file. */
    boolean isRead() {
        return isRead;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        isRead = true;
        StringBuilder text = new StringBuilder(written);
        insertions.descendingMap().forEach((at, code) -> text.insert(at.intValue(), code));
        return text.toString();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
