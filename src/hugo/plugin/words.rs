//! The words after `--`: flags as the user would give them to `hugo` itself.

use crate::diagnostic::Diagnostic;

pub const BUILD_DRAFTS: &str = "HUGO_BUILDDRAFTS";
/// Hugo's queries refuse the flags of a build, but take the same settings from the environment.
const SWITCHES: &[(&str, char, &str)] = &[
    ("--buildDrafts", 'D', BUILD_DRAFTS),
    ("--buildExpired", 'E', "HUGO_BUILDEXPIRED"),
    ("--buildFuture", 'F', "HUGO_BUILDFUTURE"),
];
const SETTINGS: &[(&str, &str, &str)] = &[
    ("--baseURL", "-b", "HUGO_BASEURL"),
    ("--cacheDir", "", "HUGO_CACHEDIR"),
    ("--contentDir", "-c", "HUGO_CONTENTDIR"),
    ("--layoutDir", "-l", "HUGO_LAYOUTDIR"),
];
/// These change only how a build writes, so they cannot change an answer.
const OUTPUT_SWITCHES: &[&str] = &["--minify", "--gc", "--cleanDestinationDir", "--quiet"];

#[derive(Debug, Default, PartialEq)]
pub struct Words {
    /// What every query takes as it is.
    pub flags: Vec<String>,
    pub variables: Vec<(&'static str, String)>,
    pub source: Option<String>,
    pub config: Option<String>,
    pub config_folder: Option<String>,
    pub environment: Option<String>,
    pub themes: Option<String>,
    pub clock: Option<jiff::Timestamp>,
    /// Whether they are those of `hugo server`, beside which Kreide is watching.
    pub is_watching: bool,
}

impl Words {
    pub fn parse(words: &[String]) -> Result<Self, Diagnostic> {
        if let Some(command) = words.first().filter(|word| !word.starts_with('-')) {
            return Err(Diagnostic::error(format!("`{command}` is not one of Hugo's flags"))
                .help("the words after `--` say how you build, as in `-- --environment staging`")
                .help("for a preview, run `kreide hugo --watch` beside `hugo server`"));
        }
        let mut parsed = Self::default();
        let mut rest = words.iter().map(String::as_str);
        while let Some(word) = rest.next() {
            let (flag, attached) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
            let mut value = || {
                let value = attached.or_else(|| rest.next()).map(str::to_owned);
                value.ok_or_else(|| Diagnostic::error(format!("Hugo's `{flag}` needs a value")))
            };
            let setting = SETTINGS.iter().find(|(long, short, _)| [*long, *short].contains(&flag));
            match (flag, setting, switches(flag)) {
                ("-s" | "--source", ..) => parsed.source = Some(value()?),
                ("--config", ..) => parsed.config = Some(value()?),
                ("--configDir", ..) => parsed.config_folder = Some(value()?),
                ("-e" | "--environment", ..) => parsed.environment = Some(value()?),
                ("-t" | "--theme", ..) => parsed.themes = Some(value()?),
                ("--clock", ..) => parsed.clock = Some(time(&value()?)?),
                ("-d" | "--destination", ..) => _ = value()?,
                (_, Some((.., variable)), _) => parsed.variables.push((variable, value()?)),
                (.., Some(variables)) => parsed.variables.extend(
                    variables.into_iter().map(|name| (name, attached.unwrap_or("true").to_owned())),
                ),
                _ if OUTPUT_SWITCHES.contains(&flag) => {}
                _ => parsed.flags.push(word.to_owned()),
            }
        }
        Ok(parsed)
    }
}

/// The variables for a long switch, or for short ones run together as in `-DF`.
fn switches(flag: &str) -> Option<Vec<&'static str>> {
    if let Some((.., variable)) = SWITCHES.iter().find(|(long, ..)| *long == flag) {
        return Some(vec![variable]);
    }
    let variable =
        |letter| SWITCHES.iter().find(|switch| switch.1 == letter).map(|switch| switch.2);
    flag.strip_prefix('-')?.chars().map(variable).collect()
}

fn time(value: &str) -> Result<jiff::Timestamp, Diagnostic> {
    value.parse().map_err(|_| {
        Diagnostic::error(format!("`{value}` is no time for `--clock`"))
            .help("write it as in 2027-01-02T12:00:00Z")
    })
}
