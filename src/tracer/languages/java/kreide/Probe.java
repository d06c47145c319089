package kreide;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/**
 * The main class of the listing's JVM. It makes the call, and on a second thread it completes each
 * event of the {@link Debugger} with heap and output: in here, any collection can simply be asked
 * for its items.
 */
public final class Probe {
    /** The name of the class that holds the call. */
    static final String ENTRY = "Kreide$Call";
    /** Stands in an event for the next of the {@link #ROOTS}. JSON never holds it unescaped. */
    static final String ROOT = "\t";

    /** The debugger stores the objects that the frames refer to here. */
    private static final Object[] ROOTS = new Object[1 << 16];

    private static final Heap HEAP = new Heap();
    private static final ByteArrayOutputStream OUTPUT = new ByteArrayOutputStream();
    private static final PrintStream EVENTS =
            new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    private static final BufferedReader REQUESTS =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static volatile String ending = "\"kind\":\"end\"";

    /** What a call returns if it has no value. */
    public static final Object NOTHING = new Object();

    /** The author's call. */
    public interface Call {
        Object kreide$run() throws Throwable;
    }

    private Probe() {}

    public static void main(String[] arguments) throws Exception {
        Path job = Path.of(arguments[1]);
        String file = Files.readString(job.resolve("name"));
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(job.resolve("stdin"))));
        System.setOut(new PrintStream(OUTPUT, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        new Thread(Probe::answer).start();
        // A hook also sees the end of a listing that calls System.exit.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            complete(ending);
            stopChildren();
        }));
        Call call = (Call) Class.forName(arguments[0]).getDeclaredConstructor().newInstance();
        try {
            ROOTS[0] = call.kreide$run();
            ending = ROOTS[0] == NOTHING ? ending : ending + ",\"value\":" + ROOT;
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
            ROOTS[0] = cause;
            ending = "\"kind\":\"uncaught\",\"line\":" + line(cause, file) + ",\"value\":" + ROOT;
        }
        System.exit(0);
    }

    private static Integer line(Throwable thrown, String file) {
        for (StackTraceElement place : thrown.getStackTrace()) {
            if (file.equals(place.getFileName()) && !place.getClassName().contains(ENTRY)) {
                return place.getLineNumber();
            }
        }
        return null;
    }

    /** The requests end when the tracer dies, and then the listing must not run on. */
    private static void answer() {
        try {
            for (String request = REQUESTS.readLine(); request != null; request = REQUESTS.readLine()) {
                complete(request);
            }
        } catch (IOException closed) {
            // That says the same as the end of the input.
        } finally {
            stop();
        }
    }

    private static void complete(String request) {
        String[] parts = request.split(ROOT, -1);
        StringBuilder event = new StringBuilder("{").append(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            event.append(HEAP.value(ROOTS[i - 1])).append(parts[i]);
        }
        event.append(",\"heap\":").append(HEAP.reached());
        event.append(",\"output\":").append(Heap.quote(OUTPUT.toString(StandardCharsets.UTF_8)));
        OUTPUT.reset();
        EVENTS.println(event.append('}'));
    }

    /** Ends this JVM and all that it started. */
    static void stop() {
        stopChildren();
        Runtime.getRuntime().halt(1);
    }

    private static void stopChildren() {
        for (ProcessHandle child : ProcessHandle.current().descendants().toList()) {
            child.destroyForcibly();
            child.onExit().completeOnTimeout(child, 1, TimeUnit.SECONDS).join();
        }
    }
}
