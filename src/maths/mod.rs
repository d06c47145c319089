//! Turns LaTeX into MathML. KaTeX reads it, and its tree is then reshaped for today's browsers.

mod commands;
mod environments;
mod fault;
mod letters;
mod node;
mod numbers;
mod reshape;
mod rows;
mod tables;
mod text;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use katex::dom_tree::HtmlDomNode;
use katex::mathml_tree::MathNodeType as Tag;
use katex::types::ParseErrorKind;
use katex::{KatexContext, OutputFormat, ParseError, Settings, StrictMode, StrictSetting};

pub use self::commands::simple as added_commands;
pub use self::fault::Fault;
pub use self::letters::alphabets;
pub use self::node::Markup;
use self::node::Node;
pub use self::numbers::{Label, anchor};

/// New Computer Modern Math, for devices that have no font with stretching brackets and roots.
pub const FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/math.otf"));

const MAX_FORMULA_BYTES: usize = 20_000;
const MAX_EXPANSIONS: usize = 5_000;
/// An inline formula with more characters than this may not fit a phone, and can break.
const SHORT_LETTERS: usize = 16;

/// A site's own commands, each with its backslash, and what they stand for.
pub type Macros = BTreeMap<String, String>;

static KATEX: LazyLock<KatexContext> = LazyLock::new(|| {
    let mut katex = KatexContext::default();
    commands::adjust(&mut katex);
    environments::add(&mut katex);
    katex
});

/// Whether `\begin{name}` starts a formula.
pub fn is_environment(name: &str) -> bool {
    KATEX.environments.contains_key(name)
}

#[derive(Default)]
pub struct Formula {
    /// Empty for a formula that only defines commands.
    pub markup: Markup,
    /// The formula as plain text, such as `O(n log n)`.
    pub text: String,
    pub is_display: bool,
    /// Whether it has a part that cannot wrap and may not fit a phone, such as a matrix.
    pub is_wide: bool,
    pub labels: Vec<Label>,
}

/// Reads the formulas of one page in order, since definitions and numbers carry on.
pub struct Reader {
    settings: Settings,
    equations: usize,
}

impl Reader {
    pub fn new(macros: &Macros) -> Self {
        let settings = Settings {
            output: OutputFormat::Mathml,
            strict: StrictSetting::Mode(StrictMode::Ignore),
            // The commands that need trust are gone, except the mark that `commands` uses.
            trust: katex::TrustSetting::Bool(true),
            global_group: true,
            max_expand: MAX_EXPANSIONS,
            macros: commands::macros(macros).into(),
            ..Settings::default()
        };
        Self { settings, equations: 0 }
    }

    pub fn read(&mut self, tex: &str, is_display: bool) -> Result<Formula, Fault> {
        if tex.len() > MAX_FORMULA_BYTES {
            let message = format!("it is longer than the limit of {MAX_FORMULA_BYTES} bytes");
            return Err(Fault::whole(tex, message, "split it into several formulas"));
        }
        let mut root = match self.parse(tex, is_display) {
            Ok(root) => root,
            Err(error) if matches!(*error.kind, ParseErrorKind::DisplayModeOnly { .. }) => {
                return self.read(tex, true);
            }
            Err(error) => return Err(Fault::of(&error, tex, &self.settings)),
        };
        if !is_display && numbers::asks_for_number(&root) {
            return self.read(tex, true);
        }
        let labels = numbers::assign(&mut root, &mut self.equations)
            .map_err(|message| Fault::whole(tex, message, "give each line at most one"))?;
        reshape::reshape(&mut root);
        if root.is_blank() {
            return Ok(Formula::default());
        }
        let text = text::of(&root);
        if root.children.iter().all(|child| child.reference().is_some()) && !is_display {
            return Ok(Formula { markup: Markup::of(&root.children), ..Formula::default() });
        }
        root.tag = Tag::Math;
        let is_wide = root.has(&Node::is_wide);
        if is_display {
            root.set("display", "block");
        } else if text.chars().count() > SHORT_LETTERS || is_wide {
            root.add_class("long");
            if is_wide {
                // It cannot wrap, so a keyboard must be able to scroll it.
                root.set("tabindex", "0");
            }
            rows::group_for_breaks(&mut root);
        }
        rows::enclose_growing_signs(&mut root, is_display);
        Ok(Formula { markup: Markup::of(&[root]), text, is_display, is_wide, labels })
    }

    fn parse(&mut self, tex: &str, is_display: bool) -> Result<Node, ParseError> {
        self.settings.display_mode = is_display;
        let span = katex::render_to_dom_tree(&KATEX, tex, &self.settings)?;
        let mut root = Node::new(Tag::Mrow, Vec::new());
        for child in span.children {
            if let HtmlDomNode::MathML(math) = child {
                root.children.push(Node::from(math));
            }
        }
        root.unwrap_rows();
        Ok(root)
    }
}
