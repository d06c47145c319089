//! A formula as a tree of MathML elements, and its markup.

use std::collections::BTreeMap;

use katex::mathml_tree::{MathDomNode, MathNode, MathNodeType as Tag};

use crate::html::{escape, push_text};

/// A space of more than this many em makes even a short formula wide.
const WIDE_EM: f64 = 1.5;

#[derive(Clone)]
pub struct Node {
    pub tag: Tag,
    attributes: BTreeMap<String, String>,
    pub text: String,
    pub children: Vec<Node>,
}

/// MathML with gaps for references, whose numbers are known only when the page is read.
#[derive(Default)]
pub struct Markup {
    pub html: String,
    pub references: Vec<Reference>,
}

/// A `\ref` or `\eqref`.
pub struct Reference {
    /// Its offset in the markup.
    pub at: usize,
    pub label: String,
    pub in_brackets: bool,
    /// Whether it stands inside a `math` element.
    pub is_nested: bool,
}

impl From<MathNode> for Node {
    fn from(katex: MathNode) -> Self {
        let mut node = Self::new(katex.node_type, Vec::new());
        node.attributes.extend(katex.attributes);
        (&katex.classes).into_iter().for_each(|class| node.add_class(class));
        node.adopt(katex.children);
        node
    }
}

impl Node {
    pub fn new(tag: Tag, children: Vec<Self>) -> Self {
        Self { tag, attributes: BTreeMap::new(), text: String::new(), children }
    }

    pub fn token(tag: Tag, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::new(tag, Vec::new()) }
    }

    pub fn space(em: f64) -> Self {
        Self::new(Tag::Mspace, Vec::new()).with("width", &format!("{em:.3}em"))
    }

    fn adopt(&mut self, children: Vec<MathDomNode>) {
        for child in children {
            match child {
                MathDomNode::Math(node) if node.node_type == Tag::Annotation => {}
                MathDomNode::Math(node) => self.children.push(node.into()),
                MathDomNode::Text(node) => self.text += &node.text,
                MathDomNode::Space(space) => self.children.push(Self::space(space.width)),
                // In `x_{\max}`, the name and the operator after it must count as one child.
                MathDomNode::Fragment(fragment) if self.counts_children() => {
                    let mut row = Self::new(Tag::Mrow, Vec::new());
                    row.adopt(fragment.children);
                    self.children.push(row);
                }
                MathDomNode::Fragment(fragment) => self.adopt(fragment.children),
            }
        }
    }

    fn counts_children(&self) -> bool {
        super::rows::has_scripts(self) || matches!(self.tag, Tag::Mfrac | Tag::Mroot)
    }

    /// While the only child is a mere wrapper, takes its children as its own.
    pub fn unwrap_rows(&mut self) {
        while let [only] = &mut self.children[..]
            && (only.is_plain_row() || matches!(only.tag, Tag::Math | Tag::Semantics))
        {
            self.children = std::mem::take(&mut only.children);
        }
    }

    pub fn is_plain_row(&self) -> bool {
        self.tag == Tag::Mrow && self.attributes.is_empty()
    }

    /// An attribute's value, or nothing.
    pub fn get(&self, key: &str) -> &str {
        self.attributes.get(key).map_or("", String::as_str)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.attributes.insert(key.into(), value.into());
    }

    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.set(key, value);
        self
    }

    pub fn take(&mut self, key: &str) -> String {
        self.attributes.remove(key).unwrap_or_default()
    }

    pub fn add_class(&mut self, class: &str) {
        let classes = format!("{} {class}", self.get("class"));
        self.set("class", classes.trim());
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.get("class").split(' ').any(|own| own == class)
    }

    /// The kind and the name that `\@mark{kind:name}` gave it.
    pub fn mark(&self) -> Option<(&str, &str)> {
        self.get("href").split_once(':')
    }

    /// The label that it refers to, and whether the number has brackets.
    pub fn reference(&self) -> Option<(&str, bool)> {
        let (kind, label) = self.mark()?;
        matches!(kind, "ref" | "eqref").then_some((label, kind == "eqref"))
    }

    /// Whether the test holds for it or for anything inside it.
    pub fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children.iter().any(|child| child.has(test))
    }

    pub fn is_blank(&self) -> bool {
        let is_wrapper = |node: &Self| matches!(node.tag, Tag::Mrow | Tag::Mstyle);
        !self.has(&|node| !is_wrapper(node) || node.reference().is_some())
    }

    pub fn is_wide(&self) -> bool {
        let width = self.get("width").strip_suffix("em").and_then(|em| em.parse().ok());
        self.tag == Tag::Mtable || width.is_some_and(|em: f64| em > WIDE_EM)
    }
}

impl Markup {
    pub(super) fn of(nodes: &[Node]) -> Self {
        let mut markup = Self::default();
        nodes.iter().for_each(|node| markup.push(node));
        markup
    }

    /// Adds the formula's LaTeX as its text alternative.
    pub fn set_alternative(&mut self, tex: &str) {
        const START: &str = "<math";
        if self.html.starts_with(START) {
            let attribute = format!(" alttext=\"{}\"", escape(tex));
            self.html.insert_str(START.len(), &attribute);
            self.references.iter_mut().for_each(|reference| reference.at += attribute.len());
        }
    }

    fn push(&mut self, node: &Node) {
        if let Some((label, in_brackets)) = node.reference() {
            let (at, label) = (self.html.len(), super::anchor(label));
            return self.references.push(Reference { at, label, in_brackets, is_nested: at > 0 });
        }
        self.html.extend(["<", node.tag.as_ref()]);
        for (key, value) in &node.attributes {
            self.html.extend([" ", key, "=\"", &escape(value), "\""]);
        }
        self.html.push('>');
        push_text(&mut self.html, &node.text);
        node.children.iter().for_each(|child| self.push(child));
        self.html.extend(["</", node.tag.as_ref(), ">"]);
    }
}
