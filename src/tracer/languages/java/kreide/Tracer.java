package kreide;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.connect.ListeningConnector;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs calls of Java listings, each in a JVM of its own, and reports frames and heap at every line.
 * The arguments are the limits in seconds and megabytes, and the job folders. docs/listings.md
 * describes the folders and the events.
 */
public final class Tracer {
    private static final String LOOPBACK = "127.0.0.1";
    private static final PrintStream EVENTS =
            new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

    /** What would otherwise differ from one run or machine to the next. */
    private static final List<String> REPRODUCIBLE = List.of(
            "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2", "-Dfile.encoding=UTF-8",
            "-Dline.separator=\n", "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC");

    private static final List<String> LEAN = List.of(
            "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr");

    private Tracer() {}

    public static void main(String[] arguments) throws Exception {
        Thread lifeline = new Thread(Tracer::stopWithKreide);
        lifeline.setDaemon(true);
        lifeline.start();
        for (String folder : List.of(arguments).subList(2, arguments.length)) {
            Path job = Path.of(folder).toAbsolutePath();
            Program program = new Program(job);
            int status = program.compile() ? trace(job, program, Integer.parseInt(arguments[0]), arguments[1]) : 0;
            String imports = program.imports().stream().map(Heap::quote).collect(Collectors.joining(","));
            send("{\"kind\":\"exit\",\"status\":" + status + ",\"imports\":[" + imports + "]}");
        }
    }

    static void send(String event) {
        EVENTS.println(event);
    }

    /** Kreide closes our input when a limit is reached, and the system does when Kreide dies. */
    private static void stopWithKreide() {
        try {
            System.in.read();
        } catch (IOException closed) {
            // That says the same as the end of the input.
        }
        Probe.stop();
    }

    private static int trace(Path job, Program program, int seconds, String megabytes) throws Exception {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(candidate -> candidate.name().equals("com.sun.jdi.SocketListen"))
                .findFirst()
                .orElseThrow();
        var settings = connector.defaultArguments();
        settings.get("localAddress").setValue(LOOPBACK);
        settings.get("port").setValue("0");
        settings.get("timeout").setValue(String.valueOf(seconds * 1000));
        String address = connector.startListening(settings);
        String port = address.substring(address.lastIndexOf(':') + 1);

        var launch = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        launch.command().add("-XX:+IgnoreUnrecognizedVMOptions");
        launch.command().addAll(REPRODUCIBLE);
        launch.command().addAll(LEAN);
        launch.command().addAll(List.of(
                "-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address=" + LOOPBACK + ":" + port,
                Boolean.parseBoolean(Files.readString(job.resolve("assertions"))) ? "-ea" : "-da",
                "-Xmx" + megabytes + "m",
                "-cp", Path.of("classes").toAbsolutePath() + File.pathSeparator + job.resolve("classes"),
                Probe.class.getName(), program.entry, job.toString()));
        Process process = launch.directory(job.resolve("src").toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            var machine = connector.accept(settings);
            connector.stopListening(settings);
            Set<Integer> hidden = Files.readString(job.resolve("hidden")).lines()
                    .map(Integer::valueOf)
                    .collect(Collectors.toSet());
            send("{\"kind\":\"start\"}");
            new Debugger(machine, process, program, hidden).run();
            return process.waitFor();
        } finally {
            process.destroyForcibly();
        }
    }
}
