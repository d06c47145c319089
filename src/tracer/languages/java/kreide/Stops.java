package kreide;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.TreeSet;

/** Where to stop in a method: at each line, and at the start of each round of a loop. */
final class Stops {
    private static final int IFEQ = 153;
    private static final int GOTO = 167;
    private static final int IINC = 132;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int WIDE = 196;

    private Stops() {}

    static Set<Location> of(Method method) throws AbsentInformationException {
        TreeSet<Location> stops = new TreeSet<>(method.allLineLocations());
        ByteBuffer code = ByteBuffer.wrap(method.bytecodes());
        for (int at = 0; at < code.limit(); at += length(code, at)) {
            int opcode = Byte.toUnsignedInt(code.get(at));
            if (opcode >= IFEQ && opcode <= GOTO && code.getShort(at + 1) <= 0) {
                Location target = method.locationOfCodeIndex(at + code.getShort(at + 1));
                // Newer compilers put the jump of a loop over items at its end, and so skip its head.
                Location last = stops.floor(method.locationOfCodeIndex(at));
                if (last.compareTo(target) < 0 || last.lineNumber() != target.lineNumber()) {
                    stops.add(target);
                }
            }
        }
        return stops;
    }

    /** The length of an instruction, from chapter 6 of the JVM specification. */
    private static int length(ByteBuffer code, int at) {
        int opcode = Byte.toUnsignedInt(code.get(at));
        int table = (at + 4) & ~3;
        return switch (opcode) {
            case 16, 18, 21, 22, 23, 24, 25, 54, 55, 56, 57, 58, 169, 188 -> 2;
            case 17, 19, 20, IINC, 168, 178, 179, 180, 181, 182, 183, 184, 187, 189, 192, 193, 198, 199 -> 3;
            case 197 -> 4;
            case 185, 186, 200, 201 -> 5;
            case WIDE -> Byte.toUnsignedInt(code.get(at + 1)) == IINC ? 6 : 4;
            case TABLESWITCH -> table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
            case LOOKUPSWITCH -> table - at + 8 + 8 * code.getInt(table + 4);
            default -> opcode >= IFEQ && opcode <= GOTO ? 3 : 1;
        };
    }
}
