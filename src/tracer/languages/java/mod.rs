//! Java, which is traced through the JDK's debugger interface.

use std::path::{Path, PathBuf};

use super::{Language, Literals};

pub const JAVA: Language = Language {
    name: "Java",
    extension: "java",
    literals: Literals { null: "null", r#true: "true", r#false: "false", quote: '"' },
    has_void: true,
    has_assertions_on: false,
    how_to_install: "install a JDK, version 17 or later (a JRE is not enough), such as the package \
                     `default-jdk` or Eclipse Temurin, and put `java` on the PATH or set JAVA_HOME",
    // Starting the tracer takes a second, so it runs all jobs, each in a fresh JVM.
    jobs_per_tracer: 500,
    tracer: &[
        ("Start.java", include_str!("Start.java")),
        ("kreide/Build.java", include_str!("kreide/Build.java")),
        ("kreide/Debugger.java", include_str!("kreide/Debugger.java")),
        ("kreide/Heap.java", include_str!("kreide/Heap.java")),
        ("kreide/Neighbours.java", include_str!("kreide/Neighbours.java")),
        ("kreide/Probe.java", include_str!("kreide/Probe.java")),
        ("kreide/Program.java", include_str!("kreide/Program.java")),
        ("kreide/Stops.java", include_str!("kreide/Stops.java")),
        ("kreide/Text.java", include_str!("kreide/Text.java")),
        ("kreide/Tracer.java", include_str!("kreide/Tracer.java")),
    ],
    programs,
    arguments: &[
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable",
        "-Xmx512m",
        "Start.java",
    ],
    environment: &[("CLASSPATH", None)],
};

fn programs() -> Vec<PathBuf> {
    // The tracer starts in another folder, where a relative path would lead elsewhere.
    let in_home = std::env::var_os("JAVA_HOME")
        .and_then(|home| std::path::absolute(Path::new(&home).join("bin/java")).ok());
    in_home.into_iter().chain(["java".into()]).collect()
}
