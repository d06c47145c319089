//! Python, which is traced through CPython's trace function.

use std::path::PathBuf;

use super::{Language, Literals};

pub const PYTHON: Language = Language {
    name: "Python",
    extension: "py",
    literals: Literals { null: "None", r#true: "True", r#false: "False", quote: '\'' },
    has_void: false,
    has_assertions_on: true,
    how_to_install: "install Python, version 3.9 or later, such as the package `python3`, \
                     and put `python3` on the PATH",
    // The tracer runs its job in its own process.
    jobs_per_tracer: 1,
    tracer: &[
        ("tracer.py", include_str!("tracer.py")),
        ("kreide_heap.py", include_str!("kreide_heap.py")),
        ("kreide_program.py", include_str!("kreide_program.py")),
    ],
    programs,
    arguments: &["-B", "-Xutf8", "tracer.py"],
    environment: &[
        ("PYTHONHASHSEED", Some("0")),
        ("PYTHONOPTIMIZE", None),
        ("PYTHONSAFEPATH", None),
    ],
};

fn programs() -> Vec<PathBuf> {
    // On Windows, `python3` is often only a pointer to the app store.
    vec![if cfg!(windows) { "py" } else { "python3" }.into(), "python".into()]
}
