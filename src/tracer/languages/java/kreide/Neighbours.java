package kreide;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Lets the compiler find the site's classes that a listing names: beside it, or in their package's
 * folder below any folder around it.
 */
final class Neighbours extends ForwardingJavaFileManager<JavaFileManager> {
    private static final JavaFileManager FILES =
            ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

    private final Path site;
    private final Path folder;
    /** The JDK's packages whose classes win over a neighbour of the same name. */
    private final List<String> imported;

    private final Map<Path, Text> texts = new TreeMap<>();
    private final Map<JavaFileObject, String> classNames = new IdentityHashMap<>();

    Neighbours(Path site, String folder, List<String> imported) {
        super(FILES);
        this.site = site;
        this.folder = site.resolve(folder);
        this.imported = imported;
    }

    /** The paths of the files that the compiler has used. */
    List<String> used() {
        return texts.keySet().stream()
                .filter(file -> texts.get(file).isRead())
                .map(file -> site.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/"))
                .toList();
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, name, kinds, recurse);
        }
        List<JavaFileObject> found = new ArrayList<>();
        addClasses(folder, name, found);
        for (Path top = folder; !name.isEmpty() && top != null && top.startsWith(site); top = top.getParent()) {
            addClasses(top.resolve(name.replace('.', '/')), name, found);
        }
        return found;
    }

    private void addClasses(Path place, String packageName, List<JavaFileObject> found) throws IOException {
        if (!Files.isDirectory(place)) {
            return;
        }
        try (var files = Files.newDirectoryStream(place, "*.java")) {
            for (Path file : files) {
                String name = file.getFileName().toString().replaceFirst("\\.java$", "");
                if (name.contains("-") || !Files.isRegularFile(file) || isImported(name)) {
                    continue;
                }
                if (!texts.containsKey(file)) {
                    String code = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                    texts.put(file, new Text(name + ".java", code.replace("\uFEFF", "")));
                }
                var declared = PACKAGE.matcher(texts.get(file).written);
                if ((declared.find() ? declared.group(1) : "").equals(packageName)) {
                    classNames.put(texts.get(file), packageName.isEmpty() ? name : packageName + "." + name);
                    found.add(texts.get(file));
                }
            }
        }
    }

    private boolean isImported(String name) {
        return imported.stream()
                .map(from -> Class.forName(Object.class.getModule(), from + "." + name))
                .anyMatch(type -> type != null && Modifier.isPublic(type.getModifiers()));
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Text ? classNames.get(file) : super.inferBinaryName(location, file);
    }
}
