import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles the tracer and runs it in this JVM, whose compiler is then warm for the listings.
 * Before Java 22, the source launcher takes only one file.
 */
final class Start {
    private Start() {}

    public static void main(String[] arguments) throws Exception {
        List<String> options = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-d", "classes"));
        try (var files = Files.list(Path.of("kreide"))) {
            files.forEach(file -> options.add(file.toString()));
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, options.toArray(new String[0])) != 0) {
            System.exit(1);
        }
        try (var loader = new URLClassLoader(new URL[] {Path.of("classes").toUri().toURL()})) {
            loader.loadClass("kreide.Tracer").getMethod("main", String[].class).invoke(null, (Object) arguments);
        }
    }
}
