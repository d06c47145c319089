package kreide;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** One run of the compiler. It has parsed its sources, of which the first is the main one. */
final class Build {
    /** What a line may hold that an older JDK refuses, by the version that it needs. */
    private static final List<Map.Entry<Integer, String>> NEW_SYNTAX = List.of(
            Map.entry(25, "\\bIO\\.|import\\s+module\\b"),
            Map.entry(22, "[(,\\s]_\\s*[-=:,)]"),
            Map.entry(21, "\\bcase\\s+(null|[\\w.<>]+\\s+\\w+)|\\b(case|instanceof)\\s+[\\w.]+\\("
                    + "|\\.((get|add|remove)(First|Last)|reversed)\\("));

    final JavacTask task;
    final CompilationUnitTree unit;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    Build(Path job, JavaFileManager files, List<Text> sources) throws IOException {
        // Concatenation by invokedynamic takes long to link under a debugger.
        List<String> options = List.of("-g", "-proc:none", "-XDstringConcat=inline", "-cp", "classes",
                "-d", Files.createDirectories(job.resolve("classes")).toString());
        task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), files, diagnostics, options, null, sources);
        unit = task.parse().iterator().next();
    }

    List<ClassTree> types() {
        return unit.getTypeDecls().stream().filter(ClassTree.class::isInstance).map(ClassTree.class::cast).toList();
    }

    long start(Tree tree) {
        return Trees.instance(task).getSourcePositions().getStartPosition(unit, tree);
    }

    long end(Tree tree) {
        return Trees.instance(task).getSourcePositions().getEndPosition(unit, tree);
    }

    /** Whether the sources compile. With {@code write}, their classes are written too. */
    boolean succeeds(boolean write) throws IOException {
        if (errors().isEmpty()) {
            task.analyze();
        }
        if (write && errors().isEmpty()) {
            task.generate();
        }
        return errors().isEmpty();
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    /** Tells Kreide of an error in a file or, if that is not {@code inFile}, in the call. */
    static void report(Diagnostic<? extends JavaFileObject> error, boolean inFile) {
        String message = error.getMessage(Locale.ROOT).replaceAll("\\n\\s*location: .*Kreide\\$Call\\w*", "");
        if (inFile && error.getSource() instanceof Text source && error.getPosition() >= 0) {
            // The compiler's own column counts a tab as up to eight.
            int position = source.writtenPosition(error.getPosition());
            int start = source.written.lastIndexOf('\n', position - 1) + 1;
            String line = source.written.substring(start).lines().findFirst().orElse("");
            long number = Math.min(error.getLineNumber(), source.written.lines().count());
            String missing = message.contains("symbol:   class") ? "\nif another file declares it, name that in `uses:`" : "";
            report(source.name, number, position - start + 1, message + missing + "\n" + versionHint(line));
        } else {
            report(null, 1, 1, message);
        }
    }

    static void report(String file, long line, int column, String message) {
        Tracer.send("{\"kind\":\"error\",\"file\":" + (file == null ? "null" : Heap.quote(file))
                + ",\"line\":" + line + ",\"column\":" + column + ",\"message\":" + Heap.quote(message) + "}");
    }

    private static String versionHint(String line) {
        int version = Runtime.version().feature();
        String here = "the runtime is Java " + version;
        return NEW_SYNTAX.stream()
                .filter(syntax -> version < syntax.getKey() && Pattern.compile(syntax.getValue()).matcher(line).find())
                .map(syntax -> "this looks like code for Java " + syntax.getKey() + " or later, but " + here
                        + "; JAVA_HOME chooses another")
                .findFirst()
                .orElse(here);
    }
}
