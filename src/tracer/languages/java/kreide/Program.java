package kreide;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A compiled listing. The call becomes a class nested in the listing's own, so it sees the same
 * imports and may use private methods. No line of the listing moves.
 *
 * @param entry the class that makes the call
 * @param classes the listing's top-level classes
 */
record Program(String entry, List<String> classes) {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES =
            JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("(\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')|//.*");

    /** Reports the errors and returns null if there are any. */
    static Program compile(Path job) throws IOException {
        String name = Files.readString(job.resolve("name"));
        Text listing = new Text(name, Files.readString(job.resolve("src").resolve(name)));
        Build plain = new Build(job, listing);
        CompilationUnitTree unit = plain.task.parse().iterator().next();
        SourcePositions positions = Trees.instance(plain.task).getSourcePositions();
        List<ClassTree> types = unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .toList();
        String given = Files.readString(job.resolve("call"));
        ClassTree host = types.stream().max(Comparator.comparing(type -> fit(type, given))).orElse(null);
        int end = host == null ? 0 : (int) positions.getEndPosition(unit, host) - 1;
        int imports = unit.getPackage() == null ? 0 : (int) positions.getEndPosition(unit, unit.getPackage());
        if (plain.errors().isEmpty()) {
            plain.task.analyze();
        }
        if (!plain.errors().isEmpty()) {
            plain.errors().forEach(error -> report(error, true));
            return null;
        }
        if (host == null || end < imports) {
            report(name, 1, 1, "this file declares no class");
            return null;
        }

        String call = given.isEmpty() ? "main(new String[0])" : oneLine(given);
        int last = lastStatement(job, call);
        List<Diagnostic<? extends JavaFileObject>> errors = List.of();
        // Only the compiler can tell whether the call's last statement has a value.
        for (String body : List.of(
                call.substring(0, last) + "return " + call.substring(last) + ";", call + "; return this;")) {
            Build build = new Build(job, new Text(name, listing.text.substring(0, imports)
                    + "import java.util.*;" + listing.text.substring(imports, end)
                    + "; public static class " + Probe.ENTRY + " implements kreide.Probe.Call {"
                    + " public Object kreide$run() throws Throwable { " + body + " } }"
                    + listing.text.substring(end)));
            if (build.task.call()) {
                String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
                return new Program(
                        prefix + host.getSimpleName() + "$" + Probe.ENTRY,
                        types.stream().map(type -> prefix + type.getSimpleName()).toList());
            }
            if (errors.isEmpty() || !build.errors().get(0).getCode().equals("compiler.err.not.stmt")) {
                errors = build.errors();
            }
        }
        report(errors.get(0), false);
        return null;
    }

    /** How well a class suits as the call's home: best if it has a method that the call names. */
    private static int fit(ClassTree type, String call) {
        List<String> words = List.of((call.isEmpty() ? "main" : call).split("[^\\p{javaJavaIdentifierPart}]+"));
        boolean hasMethod = type.getMembers().stream()
                .anyMatch(member -> member instanceof MethodTree method && words.contains(method.getName().toString()));
        return (hasMethod ? 2 : 0) + (words.contains(type.getSimpleName().toString()) ? 1 : 0);
    }

    private static String oneLine(String call) {
        return STRING_OR_COMMENT.matcher(call).replaceAll("$1").replace('\n', ' ').replaceAll("[;\\s]+$", "");
    }

    private static int lastStatement(Path job, String call) throws IOException {
        String before = "class C { void m() { ";
        Build build = new Build(job, new Text("C.java", before + call + "; } }"));
        CompilationUnitTree unit = build.task.parse().iterator().next();
        SourcePositions positions = Trees.instance(build.task).getSourcePositions();
        MethodTree method = (MethodTree) ((ClassTree) unit.getTypeDecls().get(0)).getMembers().get(0);
        // The start of a bare expression, which is no statement, is not reliable; the end before it is.
        var statements = method.getBody().getStatements().stream()
                .filter(statement -> statement.getKind() != Tree.Kind.EMPTY_STATEMENT)
                .toList();
        long end = statements.size() < 2 ? 0 : positions.getEndPosition(unit, statements.get(statements.size() - 2));
        return (int) Math.max(0, Math.min(end - before.length(), call.length()));
    }

    private static void report(Diagnostic<? extends JavaFileObject> error, boolean inFile) {
        String message = error.getMessage(Locale.ROOT).replaceAll("\\n\\s*location: .*Kreide\\$Call", "");
        if (inFile && error.getSource() instanceof Text source && error.getPosition() >= 0) {
            // The compiler's own column counts a tab as up to eight.
            int position = (int) Math.min(error.getPosition(), source.text.length());
            int column = position - source.text.lastIndexOf('\n', position - 1);
            report(source.name, error.getLineNumber(), column, message);
        } else {
            report(null, 1, 1, message);
        }
    }

    private static void report(String file, long line, int column, String message) {
        Tracer.send("{\"kind\":\"error\",\"file\":" + (file == null ? "null" : Heap.quote(file))
                + ",\"line\":" + line + ",\"column\":" + column + ",\"message\":" + Heap.quote(message) + "}");
    }

    /** One run of the compiler on a main file and the other files of its job. */
    private static final class Build {
        private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        private final JavacTask task;

        Build(Path job, Text main) throws IOException {
            List<Text> sources = new ArrayList<>(List.of(main));
            try (var files = Files.list(job.resolve("src"))) {
                for (Path file : files.sorted().toList()) {
                    String name = file.getFileName().toString();
                    if (name.endsWith(".java") && !name.equals(main.name)) {
                        sources.add(new Text(name, Files.readString(file)));
                    }
                }
            }
            // Concatenation by invokedynamic takes long to link under a debugger.
            List<String> options = List.of("-g", "-proc:none", "-XDstringConcat=inline", "-cp", "classes",
                    "-d", Files.createDirectories(job.resolve("classes")).toString());
            task = (JavacTask) JAVAC.getTask(Writer.nullWriter(), FILES, diagnostics, options, null, sources);
        }

        List<Diagnostic<? extends JavaFileObject>> errors() {
            return diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .toList();
        }
    }

    /** A source file whose name need not be that of its public class. */
    private static final class Text extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Text(String name, String text) {
            super(URI.create("text:" + Path.of(name).toUri().getRawPath()), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
