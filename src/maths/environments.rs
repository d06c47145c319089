//! The LaTeX environments that KaTeX lacks.

use std::sync::Arc;

use katex::define_environment::{EnvContext, EnvSpec};
use katex::parser::parse_node::{AlignSpec, AnyParseNode, NodeType};
use katex::types::ParseErrorKind;
use katex::{KatexContext, ParseError};

use super::KATEX;

/// Each with the one that KaTeX reads in its place, and the alignment of its columns.
const ADDED: [(&str, &str, &str); 8] = [
    ("eqnarray", "gather", "rcl"),
    ("eqnarray*", "gather*", "rcl"),
    ("flalign", "align", "rlrlrl"),
    ("flalign*", "align*", "rlrlrl"),
    ("multline", "gather", "c"),
    ("multline*", "gather*", "c"),
    ("multlined", "gathered", "c"),
    ("displaymath", "gather*", "c"),
];

pub fn add(katex: &mut KatexContext) {
    let spec = EnvSpec {
        node_type: NodeType::Array,
        handler: |context, _, _| read(context),
        ..EnvSpec::default()
    };
    katex.environments.extend(ADDED.map(|(name, ..)| (name.to_owned(), Arc::new(spec.clone()))));
}

fn read(mut context: EnvContext) -> Result<AnyParseNode, ParseError> {
    let &(name, like, columns) = (ADDED.iter().find(|(name, ..)| *name == context.env_name))
        .ok_or_else(|| ParseErrorKind::NoSuchEnvironment { name: context.env_name.clone() })?;
    context.env_name = like.into();
    let mut node = (KATEX.environments[like].handler)(context, Vec::new(), Vec::new())?;
    if let AnyParseNode::Array(array) = &mut node {
        let column =
            |side: char| AlignSpec::Align { align: side.into(), pregap: None, postgap: None };
        array.cols = Some(columns.chars().map(column).collect());
        // The lines of a `multline` are one equation.
        if let (Some(tags), "multline") = (&mut array.tags, name) {
            let last = array.body.len().saturating_sub(1);
            tags.iter_mut().take(last).for_each(|tag| *tag = false.into());
        }
    }
    Ok(node)
}
