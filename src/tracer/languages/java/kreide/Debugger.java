package kreide;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.CharValue;
import com.sun.jdi.Field;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.VoidValue;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.event.VMStartEvent;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import java.io.BufferedReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Stops the listing at each line, return and exception, and reads its frames. Breakpoints are used
 * in place of single steps, so library code runs unhindered. The {@link Probe} adds the heap.
 */
final class Debugger {
    private static final List<String> LIBRARY = List.of("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*", "kreide.*");
    private static final Pattern SYNCHRONIZED =
            Pattern.compile("java\\.(util\\.(Vector|Stack|Hashtable|Collections\\$Synchronized.*)|lang\\.StringBuffer)");

    private final VirtualMachine machine;
    private final EventRequestManager requests;
    private final Writer toProbe;
    private final BufferedReader fromProbe;
    private final Program program;
    private final Set<Integer> hidden;
    private final Set<Method> shown = new HashSet<>();
    private final List<Field> statics = new ArrayList<>();
    private final List<ObjectReference> roots = new ArrayList<>();
    private ThreadReference thread;
    private ArrayReference probeRoots;
    private ObjectReference thrown;
    private long generators;

    Debugger(VirtualMachine machine, Process process, Program program, Set<Integer> hidden) {
        this.machine = machine;
        this.requests = machine.eventRequestManager();
        this.toProbe = process.outputWriter(StandardCharsets.UTF_8);
        this.fromProbe = process.inputReader(StandardCharsets.UTF_8);
        this.program = program;
        this.hidden = hidden;
    }

    void run() throws Exception {
        try {
            while (true) {
                EventSet events = machine.eventQueue().remove();
                for (Event event : events) {
                    handle(event);
                }
                events.resume();
            }
        } catch (VMDisconnectedException ended) {
            fromProbe.lines().findFirst().ifPresent(Tracer::send);
        }
    }

    private void handle(Event event) throws Exception {
        if (event instanceof VMStartEvent start) {
            thread = start.thread();
            machine.classesByName("java.util.Random").forEach(this::watchRandom);
            watchClass("java.util.Random");
            for (String name : program.classes) {
                watchClass(name);
                watchClass(name + "$*");
            }
        } else if (event instanceof ClassPrepareEvent prepared) {
            prepare(prepared.referenceType());
        } else if (event instanceof BreakpointEvent hit) {
            if (shown.contains(hit.location().method())) {
                report("line", null, false);
            } else {
                seed(thread.frame(0).thisObject());
            }
        } else if (event instanceof MethodExitEvent exit && shown.contains(exit.method())) {
            report("return", exit.returnValue(), !(exit.returnValue() instanceof VoidValue));
        } else if (event instanceof ExceptionEvent raised && reachesListing(raised)) {
            thrown = raised.exception();
            report("throw", thrown, true);
        }
    }

    /** The library throws and catches exceptions of its own, and `finally` throws the same one again. */
    private boolean reachesListing(ExceptionEvent event) {
        Location handler = event.catchLocation();
        return !event.exception().equals(thrown) && (handler == null || shown.contains(handler.method())
                || handler.declaringType().name().matches("kreide\\.Probe|.*" + Pattern.quote(Probe.ENTRY)));
    }

    private void enable(EventRequest request) {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
    }

    private void watchClass(String pattern) {
        var request = requests.createClassPrepareRequest();
        request.addClassFilter(pattern);
        enable(request);
    }

    private void stopAt(Location location) {
        var request = requests.createBreakpointRequest(location);
        request.addThreadFilter(thread);
        enable(request);
    }

    private void prepare(ReferenceType type) throws AbsentInformationException {
        if (type.name().equals("java.util.Random")) {
            watchRandom(type);
        } else if (type.name().endsWith(Probe.ENTRY)) {
            begin();
        } else if (!type.name().contains(Probe.ENTRY) && !type.name().contains("$$Lambda")) {
            type.fields().stream()
                    .filter(field -> field.isStatic() && !field.isSynthetic() && !field.isEnumConstant())
                    .forEach(statics::add);
            for (Method method : type.methods()) {
                List<Location> lines = method.allLineLocations();
                boolean isWrapper = program.isBare && program.classes.contains(type.name());
                boolean isImplied = method.isConstructor() && (isWrapper || type.name().matches(".*\\$\\d+"));
                boolean isWritten = method.isSynthetic() ? method.name().startsWith("lambda$") : !isImplied;
                if (isWritten && !method.isStaticInitializer() && !lines.isEmpty()
                        && !hidden.contains(lines.get(0).lineNumber())) {
                    shown.add(method);
                    Stops.of(method).forEach(this::stopAt);
                }
            }
        }
    }

    /** Watching returns slows the JVM down, so it begins only when the call is about to. */
    private void begin() {
        ReferenceType probe = machine.classesByName(Probe.class.getName()).get(0);
        probeRoots = (ArrayReference) probe.getValue(probe.fieldByName("ROOTS"));
        var exits = requests.createMethodExitRequest();
        exits.addThreadFilter(thread);
        LIBRARY.forEach(exits::addClassExclusionFilter);
        enable(exits);
        var exceptions = requests.createExceptionRequest(null, true, true);
        exceptions.addThreadFilter(thread);
        enable(exceptions);
    }

    /** `new Random()`, and so `Math.random()` and `Collections.shuffle`, would be seeded from the clock. */
    private void watchRandom(ReferenceType random) {
        Method constructor = random.methodsByName("<init>", "()V").get(0);
        stopAt(constructor.locationOfCodeIndex(constructor.bytecodes().length - 1));
    }

    private void seed(ObjectReference random) throws Exception {
        if (random.getValue(random.referenceType().fieldByName("seed")) instanceof ObjectReference seed) {
            long scrambled = (++generators * 0x9E3779B97F4A7C15L) >>> 16;
            seed.setValue(seed.referenceType().fieldByName("value"), machine.mirrorOf(scrambled));
        }
    }

    private void report(String kind, Value value, boolean hasValue) throws Exception {
        List<StackFrame> frames = new ArrayList<>(thread.frames());
        // The probe's thread would wait for ever for a class or a collection that this one has locked.
        if (frames.stream().anyMatch(frame -> frame.location().method().isStaticInitializer())
                || thread.ownedMonitors().stream().anyMatch(lock -> SYNCHRONIZED.matcher(lock.type().name()).matches())) {
            return;
        }
        frames.removeIf(frame -> !shown.contains(frame.location().method()));
        if (frames.isEmpty()) {
            return;
        }
        roots.clear();
        StringJoiner stack = new StringJoiner(",", "[", "]");
        for (int i = frames.size() - 1; i >= 0; i--) {
            stack.add(describe(frames.get(i)));
        }
        StringJoiner globals = new StringJoiner(",", "{", "}");
        for (Field field : statics) {
            boolean isAmbiguous = statics.stream().filter(other -> other.name().equals(field.name())).count() > 1;
            String name = (isAmbiguous ? simpleName(field.declaringType()) + "." : "") + field.name();
            globals.add(Heap.quote(name) + ":" + describe(field.declaringType().getValue(field)));
        }
        String event = "\"kind\":\"" + kind + "\",\"stack\":" + stack + ",\"globals\":" + globals
                + (hasValue ? ",\"value\":" + describe(value) : "");
        if (!roots.isEmpty()) {
            probeRoots.setValues(0, roots, 0, roots.size());
        }
        toProbe.write(event + "\n");
        toProbe.flush();
        Tracer.send(fromProbe.readLine());
    }

    private String describe(StackFrame frame) throws AbsentInformationException {
        Method method = frame.location().method();
        List<LocalVariable> variables = new ArrayList<>(frame.visibleVariables());
        variables.removeIf(variable -> variable.name().contains("$"));
        List<LocalVariable> declared = variables.isEmpty() ? List.of() : method.variables();
        variables.sort(Comparator.<LocalVariable, Boolean>comparing(variable -> !variable.isArgument())
                .thenComparing(variable -> variable.isArgument() ? declared.indexOf(variable) : 0)
                .thenComparing(Comparator.naturalOrder()));
        Map<LocalVariable, Value> values = variables.isEmpty() ? Map.of() : frame.getValues(variables);
        StringJoiner vars = new StringJoiner(",", "{", "}");
        long arguments = variables.stream().filter(LocalVariable::isArgument).count();
        if (frame.thisObject() != null) {
            vars.add("\"this\":" + describe(frame.thisObject()));
            arguments++;
        }
        variables.forEach(variable -> vars.add(Heap.quote(variable.name()) + ":" + describe(values.get(variable))));
        String name = method.isConstructor() ? simpleName(method.declaringType())
                : method.isSynthetic() ? "λ" : method.name();
        return "{\"name\":" + Heap.quote(name) + ",\"line\":" + frame.location().lineNumber()
                + ",\"args\":" + arguments + ",\"vars\":" + vars + "}";
    }

    private String describe(Value value) {
        if (value instanceof ObjectReference object) {
            roots.add(object);
            return Probe.ROOT;
        }
        if (value instanceof CharValue letter) {
            return Heap.character(letter.value());
        }
        return value == null ? "null" : Heap.primitive(value.toString());
    }

    private static String simpleName(ReferenceType type) {
        return type.name().replaceAll(".*[.$]\\d*(?=\\D)", "");
    }
}
