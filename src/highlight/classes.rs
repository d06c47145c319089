//! Sorts the node kinds of any grammar into the theme's token classes, by their names.

use std::num::NonZeroU16;

use arborium_tree_sitter::Language;

pub type Class = char;

const KEYWORD: Class = 'k';
const TYPE: Class = 't';
const FUNCTION: Class = 'f';
const STRING: Class = 's';
const CONSTANT: Class = 'n';
const COMMENT: Class = 'c';
pub const PROPERTY: Class = 'p';
const MACRO: Class = 'm';
const VARIABLE: Class = 'v';

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Plain,
    /// One colour, whatever is inside.
    Token(Class),
    /// A name, coloured by its place or else as given.
    Name(Option<Class>),
    /// Calls or declares something, and gives this class to its name.
    Names(Class),
    /// `a.b`, whose last part takes the place of the whole.
    Member,
    /// Only wraps the node that matters.
    Wrapper,
}

impl Rule {
    pub fn takes_role(self) -> bool {
        !matches!(self, Rule::Plain | Rule::Names(_))
    }
}

pub struct Grammar {
    pub language: Language,
    rules: Vec<Rule>,
}

impl Grammar {
    /// `special` names the kinds that mean something else in this language than elsewhere.
    pub fn new(language: Language, special: fn(&str) -> Option<Rule>) -> Self {
        let rules = (0..language.node_kind_count() as u16).map(|id| {
            let kind = language.node_kind_for_id(id).unwrap_or_default();
            if language.node_kind_is_named(id) {
                special(kind).unwrap_or_else(|| named(kind))
            } else {
                literal(kind)
            }
        });
        Self { rules: rules.collect(), language }
    }

    pub fn rule(&self, kind: u16) -> Rule {
        self.rules.get(usize::from(kind)).copied().unwrap_or(Rule::Plain)
    }

    /// The class that a node gets from the field that it fills in its parent.
    pub fn role(
        &self,
        parent: Rule,
        inherited: Option<Class>,
        field: impl FnOnce() -> Option<NonZeroU16>,
    ) -> Option<Class> {
        // Finding the field is costly, and matters below few nodes.
        let field = matches!(parent, Rule::Member | Rule::Names(_)).then(field).flatten();
        let field = field.and_then(|id| self.language.field_name_for_id(id.get()));
        match (parent, field) {
            (Rule::Wrapper, _) => inherited,
            (Rule::Member, Some("property" | "field" | "attribute" | "name")) => inherited,
            (
                Rule::Names(class),
                Some("name" | "function" | "declarator" | "constructor" | "macro" | "key"),
            ) => Some(class),
            (Rule::Names(_), Some("type" | "returns")) => Some(TYPE),
            _ => None,
        }
    }
}

/// A word that the grammar spells out is a keyword.
fn literal(text: &str) -> Rule {
    let word = text.trim_start_matches(['#', '@', '!']);
    let is_word = word.len() > 1
        && word.starts_with(char::is_alphabetic)
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "_ -".contains(letter));
    match text {
        "true" | "false" | "null" => Rule::Token(CONSTANT),
        _ if is_word && text.starts_with('#') => Rule::Token(MACRO),
        _ if is_word => Rule::Token(KEYWORD),
        _ => Rule::Plain,
    }
}

fn named(kind: &str) -> Rule {
    match kind {
        "haddock" | "marginalia" | "shebang" | "hash_bang_line" => Rule::Token(COMMENT),
        "string"
        | "char"
        | "char_literal"
        | "character_literal"
        | "rune_literal"
        | "regex"
        | "string_value"
        | "heredoc_body"
        | "quoted_attribute_value"
        | "attribute_value"
        | "interpolated_string_expression"
        | "single_quote_scalar"
        | "double_quote_scalar"
        | "string_scalar"
        | "block_scalar"
        | "system_lib_string"
        | "raw_string"
        | "template_string" => Rule::Token(STRING),
        "number" | "integer" | "float" | "true" | "false" | "null" | "none" | "nil" | "boolean"
        | "undefined" | "iota" | "integer_value" | "float_value" | "color_value" | "entity"
        | "integer_scalar" | "float_scalar" | "boolean_scalar" | "null_scalar" | "local_date"
        | "offset_date_time" | "local_date_time" | "int_literal" | "float_literal"
        | "number_literal" | "real_literal" | "long_literal" | "hex_literal" | "bin_literal"
        | "boolean_literal" | "null_literal" => Rule::Token(CONSTANT),
        "primitive_type"
        | "predefined_type"
        | "integral_type"
        | "floating_point_type"
        | "boolean_type"
        | "void_type"
        | "sized_type_specifier"
        | "class_name"
        | "id_name" => Rule::Token(TYPE),
        "this" | "super" | "self" | "crate" | "auto" | "mutable_specifier" | "tag_name"
        | "important" | "at_keyword" | "doctype" => Rule::Token(KEYWORD),
        "property_name" | "attribute_name" | "bare_key" | "quoted_key" => Rule::Token(PROPERTY),
        "decorator"
        | "annotation"
        | "marker_annotation"
        | "attribute_item"
        | "lifetime"
        | "inner_attribute_item"
        | "preproc_directive"
        | "pragma"
        | "anchor"
        | "alias" => Rule::Token(MACRO),
        "variable_name" | "simple_expansion" | "expansion" | "variable_reference"
        | "automatic_variable" => Rule::Token(VARIABLE),
        "command_name" | "function_name" | "targets" => Rule::Token(FUNCTION),
        "type_identifier" => Rule::Name(Some(TYPE)),
        "identifier"
        | "simple_identifier"
        | "field_identifier"
        | "property_identifier"
        | "variable"
        | "word" => Rule::Name(None),
        "call"
        | "call_expression"
        | "method_invocation"
        | "invocation_expression"
        | "function"
        | "function_declaration"
        | "function_definition"
        | "function_declarator"
        | "apply"
        | "function_item"
        | "method_declaration"
        | "method_definition"
        | "signature"
        | "constructor_declaration"
        | "local_function_statement" => Rule::Names(FUNCTION),
        "class_declaration"
        | "class_definition"
        | "interface_declaration"
        | "enum_declaration"
        | "record_declaration"
        | "struct_declaration"
        | "new_expression" => Rule::Names(TYPE),
        "macro_invocation" | "preproc_def" | "preproc_function_def" => Rule::Names(MACRO),
        "pair" | "block_mapping_pair" | "flow_pair" => Rule::Names(PROPERTY),
        "variable_assignment" => Rule::Names(VARIABLE),
        "member_expression"
        | "field_expression"
        | "selector_expression"
        | "attribute"
        | "member_access_expression"
        | "scoped_identifier"
        | "qualified_identifier" => Rule::Member,
        "flow_node" | "plain_scalar" => Rule::Wrapper,
        _ if kind.ends_with("comment") => Rule::Token(COMMENT),
        _ if kind.ends_with("string_literal") => Rule::Token(STRING),
        _ if kind.ends_with("integer_literal") || kind.ends_with("point_literal") => {
            Rule::Token(CONSTANT)
        }
        _ if kind.starts_with("keyword_") => Rule::Token(KEYWORD),
        _ => Rule::Plain,
    }
}

pub fn usual(_: &str) -> Option<Rule> {
    None
}

pub fn haskell(kind: &str) -> Option<Rule> {
    matches!(kind, "name" | "constructor").then_some(Rule::Token(TYPE))
}

pub fn sql(kind: &str) -> Option<Rule> {
    (kind == "literal").then_some(Rule::Token(CONSTANT))
}
