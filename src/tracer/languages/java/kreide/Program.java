package kreide;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/**
 * Compiles a listing. The call becomes a class nested in the listing's own, so it sees the same
 * imports and may use private methods. No line of the listing moves.
 */
final class Program {
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("(\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')|//.*");
    /** What methods without a class may use without an import. */
    private static final List<String> USUAL_PACKAGES =
            List.of("java.util", "java.util.function", "java.util.stream", "java.io", "java.math");

    /** The class that makes the call. */
    String entry;
    /** The listing's top-level classes. */
    List<String> classes;
    /** Whether the listing has methods without a class, so that its one class is ours. */
    boolean isBare;

    private final Path job;
    private final List<Text> uses = new ArrayList<>();
    private final List<String> imported = new ArrayList<>(List.of("java.lang"));
    private final Neighbours neighbours;
    /** The class around the last file of bare methods. The next one extends it, and so can call them. */
    private String wrapper = "Object";

    Program(Path job) throws IOException {
        this.job = job;
        neighbours = new Neighbours(Path.of(read("site")), read("folder"), imported);
    }

    List<String> imports() {
        return neighbours.used();
    }

    /** Reports the errors and returns false if there are any. */
    boolean compile() throws IOException {
        String name = read("name");
        try (var files = Files.list(job.resolve("src"))) {
            for (Path file : files.sorted().toList()) {
                if (!file.getFileName().toString().equals(name)) {
                    uses.add(inClass(new Text(file.getFileName().toString(), Files.readString(file))));
                }
            }
        }
        Text written = new Text(name, read("src/" + name));
        Text listing = inClass(written);
        isBare = listing != written;
        USUAL_PACKAGES.stream().filter(from -> isBare || written.written.contains(from + ".*")).forEach(imported::add);
        Build plain = build(listing);
        String given = read("call");
        ClassTree host = plain.types().stream().max(Comparator.comparing(type -> fit(type, given))).orElse(null);
        long end = host == null ? 0 : plain.end(host) - 1;
        long imports = plain.unit.getPackage() == null ? 0 : plain.end(plain.unit.getPackage());
        String call = given.isEmpty() && host != null ? callOfMain(host) : oneLine(given);
        if (!plain.succeeds(false)) {
            plain.errors().forEach(error -> Build.report(error, true));
            return false;
        }
        if (host == null || end < imports) {
            Build.report(name, 1, 1, "this file declares no class and no method");
            return false;
        }
        String prefix = plain.unit.getPackageName() == null ? "" : plain.unit.getPackageName() + ".";
        entry = prefix + host.getSimpleName() + "$" + Probe.ENTRY;
        classes = plain.types().stream().map(type -> prefix + type.getSimpleName()).toList();

        // Only the compiler can tell whether the last statement has a value, and whether it needs an object.
        int last = lastStatement(call);
        Build failed = null;
        for (boolean onObject : List.of(false, true)) {
            for (String body : List.of(
                    call.substring(0, last) + "return " + call.substring(last) + ";",
                    call + "; return kreide.Probe.NOTHING;")) {
                Build build = build(listing.with(end, caller(host, body, onObject)).with(imports, "import java.util.*;"));
                if (build.succeeds(true)) {
                    return true;
                }
                if (failed == null || (!onObject && !build.errors().get(0).getCode().equals("compiler.err.not.stmt"))) {
                    failed = build;
                }
            }
            if (!failed.errors().get(0).getCode().equals("compiler.err.non-static.cant.be.ref")) {
                break;
            }
        }
        Build.report(failed.errors().get(0), false);
        return false;
    }

    private String read(String file) throws IOException {
        return Files.readString(job.resolve(file));
    }

    private Build build(Text main) throws IOException {
        return new Build(job, neighbours, Stream.concat(Stream.of(main), uses.stream()).toList());
    }

    private Build parse(Text text) throws IOException {
        return new Build(job, neighbours, List.of(text));
    }

    /** The code that makes the call, in a static context or on a new object of the listing's class. */
    private static String caller(ClassTree host, String body, boolean onObject) {
        String method = " public Object kreide$run() throws Throwable { %s } }";
        String inner = Probe.ENTRY + "OnObject";
        String start = "return new " + host.getSimpleName() + "().new " + inner + "().kreide$run();";
        return "; public static class " + Probe.ENTRY + " implements kreide.Probe.Call {"
                + method.formatted(onObject ? start : body)
                + (onObject ? " class " + inner + " {" + method.formatted(body) : "");
    }

    /** Puts a class around a file that has methods outside of any. Any other file stays as it is. */
    private Text inClass(Text text) throws IOException {
        Build plain = parse(text);
        long start = Stream.<Tree>concat(Stream.ofNullable(plain.unit.getPackage()), plain.unit.getImports().stream())
                .mapToLong(plain::end)
                .max()
                .orElse(0);
        String stem = text.name.replaceFirst("\\.[^.]*$", "");
        String useAsType = "\\b((class|record|enum|interface|new)\\s+%1$s\\b|%1$s[<.]\\w)".formatted(Pattern.quote(stem));
        boolean isFree = SourceVersion.isName(stem) && !stem.contains(".")
                && !Pattern.compile(useAsType).matcher(text.written).find();
        String name = isFree ? stem : "Listing" + uses.size();
        String imports = USUAL_PACKAGES.stream().map(from -> "import " + from + ".*;").collect(Collectors.joining())
                + (Runtime.version().feature() >= 25 ? "import module java.base;" : "");
        Text wrapped = text.with(text.written.length(), "\n}")
                .with(start, imports + "class " + name + " extends " + wrapper + " { ");
        Build build = parse(wrapped);
        List<? extends Tree> members = build.types().isEmpty() ? List.of() : build.types().get(0).getMembers();
        // A brace too many also leaves methods outside of their class.
        if (methods(members).findAny().isEmpty() || (!build.errors().isEmpty() && members.get(0) instanceof ClassTree)) {
            return text;
        }
        // A static method cannot make an object of an inner class.
        if (methods(members).anyMatch(method -> method.getModifiers().getFlags().contains(Modifier.STATIC))) {
            for (int i = members.size() - 1; i >= 0; i--) {
                if (members.get(i) instanceof ClassTree type && !type.getModifiers().getFlags().contains(Modifier.STATIC)) {
                    wrapped = wrapped.with(build.start(type), "static ");
                }
            }
        }
        wrapper = name;
        return wrapped;
    }

    private static Stream<MethodTree> methods(List<? extends Tree> members) {
        return members.stream().filter(MethodTree.class::isInstance).map(MethodTree.class::cast);
    }

    private static String callOfMain(ClassTree host) {
        var counts = methods(host.getMembers())
                .filter(method -> method.getName().contentEquals("main"))
                .map(method -> method.getParameters().size())
                .toList();
        return counts.contains(0) && !counts.contains(1) ? "main()" : "main(new String[0])";
    }

    /** How well a class suits as the call's home: best if it has a method that the call names. */
    private static int fit(ClassTree type, String call) {
        List<String> words = List.of((call.isEmpty() ? "main" : call).split("[^\\p{javaJavaIdentifierPart}]+"));
        boolean hasMethod = methods(type.getMembers()).anyMatch(method -> words.contains(method.getName().toString()));
        return (hasMethod ? 2 : 0) + (words.contains(type.getSimpleName().toString()) ? 1 : 0);
    }

    private static String oneLine(String call) {
        return STRING_OR_COMMENT.matcher(call).replaceAll("$1").replace('\n', ' ').replaceAll("[;\\s]+$", "");
    }

    private int lastStatement(String call) throws IOException {
        String before = "class C { void m() { ";
        Build build = parse(new Text("C.java", before + call + "; } }"));
        MethodTree method = (MethodTree) build.types().get(0).getMembers().get(0);
        // The start of a bare expression, which is no statement, is not reliable; the end before it is.
        var statements = method.getBody().getStatements().stream()
                .filter(statement -> statement.getKind() != Tree.Kind.EMPTY_STATEMENT)
                .toList();
        long end = statements.size() < 2 ? 0 : build.end(statements.get(statements.size() - 2));
        return (int) Math.max(0, Math.min(end - before.length(), call.length()));
    }
}
