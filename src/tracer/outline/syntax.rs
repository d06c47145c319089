//! Reads an outline from a syntax tree. The grammars of Java and Python name most things alike.

use arborium_tree_sitter::{Node, Tree};

use super::index::{Flow, variable};
use super::names;
use super::{Access, Branches, Function, Lines, Marker, Outline, Role, Term, Test};

/// Bounds the search inside one statement, so that deep nesting costs no quadratic time.
const MAX_NODES_INSIDE: usize = 200;

/// The names in these are no operands: they are fields, or they change while they are read.
const OPAQUE: [&str; 5] =
    ["field_access", "attribute", "update_expression", "assignment_expression", "named_expression"];

pub fn text<'c>(node: Node, code: &'c str) -> &'c str {
    code.get(node.byte_range()).unwrap_or_default()
}

pub fn children(node: Node) -> std::vec::IntoIter<Node> {
    let all: Vec<_> =
        node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect();
    all.into_iter()
}

/// A node and those below it, in the order of the text, entering only where `enter` says so.
pub fn walk<'t>(top: Node<'t>, enter: impl Fn(Node) -> bool) -> impl Iterator<Item = Node<'t>> {
    let mut waiting = vec![top];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        if enter(node) {
            waiting.extend(children(node).rev());
        }
        Some(node)
    })
}

pub fn lines(node: Node) -> Lines {
    node.start_position().row + 1..=node.end_position().row + 1
}

pub fn first_field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub fn read(tree: &Tree, code: &str) -> Outline {
    let mut reader =
        Reader { code, outline: Outline::default(), classes: Vec::new(), flows: Vec::new() };
    walk(tree.root_node(), |_| true).for_each(|node| reader.visit(node));
    names::read(tree.root_node(), code, &mut reader.outline);
    reader.outline.spread_markers(&reader.flows);
    reader.outline
}

struct Reader<'c> {
    code: &'c str,
    outline: Outline,
    classes: Vec<(Lines, &'c str)>,
    flows: Vec<Flow>,
}

impl Reader<'_> {
    fn visit(&mut self, node: Node) {
        match node.kind() {
            "class_declaration" | "record_declaration" | "enum_declaration"
            | "class_definition" => {
                let name = node.child_by_field_name("name");
                self.classes.extend(name.map(|name| (lines(node), text(name, self.code))));
                self.outline
                    .class_heads
                    .extend(name.map(|name| *lines(node).start()..=*lines(name).end()));
            }
            "method_declaration"
            | "constructor_declaration"
            | "compact_constructor_declaration"
            | "function_definition" => {
                self.function(node);
            }
            "if_statement"
            | "elif_clause"
            | "while_statement"
            | "do_statement"
            | "for_statement"
            | "enhanced_for_statement" => self.test(node),
            "assert_statement" => self.statement(lines(node), Role::Assert),
            "break_statement" => self.statement(lines(node), Role::Break),
            "continue_statement" => self.statement(lines(node), Role::Continue),
            "return_statement" if children(node).len() > 0 => {
                self.statement(lines(node), Role::Return)
            }
            "yield" => self.statement(lines(node), Role::Yield),
            // A string alone is a docstring.
            "expression_statement" if children(node).all(|child| child.kind() == "string") => {}
            "expression_statement"
            | "local_variable_declaration"
            | "throw_statement"
            | "raise_statement"
            | "augmented_assignment"
            | "delete_statement" => {
                self.statement(lines(node), Role::Plain);
            }
            "assignment" | "assignment_expression" | "variable_declarator" => {
                self.statement(lines(node), Role::Plain);
                self.assignment(node);
            }
            "call" | "method_invocation" => self.call(node),
            _ => {}
        }
        if let Some(access) =
            Access::read(node, self.code).filter(|access| !access.indices.is_empty())
        {
            self.access(*lines(node).start(), access);
        }
    }

    fn function(&mut self, node: Node) {
        let Some(name) = node.child_by_field_name("name") else { return };
        let whole =
            node.parent().filter(|parent| parent.kind() == "decorated_definition").unwrap_or(node);
        let heading = *lines(name).start();
        let parameters = node.child_by_field_name("parameters").into_iter().flat_map(children);
        let parameter = |node: Node| {
            let name = node.child_by_field_name("name").or(node.named_child(0)).unwrap_or(node);
            text(name, self.code).to_owned()
        };
        let class = self.classes.iter().rfind(|(lines, _)| lines.contains(&heading));
        self.outline.functions.push(Function {
            name: text(name, self.code).into(),
            class: class.map_or("", |(_, name)| name).into(),
            lines: lines(whole),
            heading,
            parameters: parameters.map(parameter).filter(|name| name != "self").collect(),
        });
    }

    /// A statement inside another one, as in a lambda, comes later and takes its lines over.
    fn statement(&mut self, lines: Lines, role: Role) {
        let first = *lines.start();
        self.outline.continuations.remove(&first);
        self.outline.continuations.extend(lines.skip(1).map(|line| (line, first)));
        let statement = self.outline.statements.entry(first).or_default();
        if role != Role::Plain || statement.role == Role::Silent {
            statement.role = role;
        }
    }

    fn test(&mut self, node: Node) {
        let Some(block) = first_field(node, &["consequence", "body"]) else { return };
        let condition = node.child_by_field_name("condition");
        let head = match node.kind() {
            "do_statement" => lines(condition.unwrap_or(node)),
            _ => *lines(node).start()..=*lines(block.prev_sibling().unwrap_or(node)).end(),
        };
        let condition = condition
            .map(|outer| {
                outer
                    .named_child(0)
                    .filter(|_| outer.kind() == "parenthesized_expression")
                    .unwrap_or(outer)
            })
            .filter(|condition| condition.kind() != "true");
        let inside: Vec<_> =
            if block.kind() == "block" { children(block).collect() } else { vec![block] };
        let otherwise = match node.kind() {
            "elif_clause" => node.next_named_sibling().zip(node.parent()),
            _ => node.child_by_field_name("alternative").map(|first| (first, node)),
        };
        let only = inside.first().filter(|_| inside.len() == 1).map(|statement| statement.kind());
        let following = std::iter::successors(node.next_named_sibling(), Node::next_named_sibling)
            .find(|sibling| !sibling.is_extra());
        let following = following.filter(|_| otherwise.is_none()).map(lines);
        let branches = Branches {
            head: head.clone(),
            // Not up to the block's brace, whose line an `else if` may share.
            body: inside
                .first()
                .zip(inside.last())
                .map(|(first, last)| *lines(*first).start()..=*lines(*last).end()),
            otherwise: otherwise.map(|(first, whole)| *lines(first).start()..=*lines(whole).end()),
            returns: only == Some("return_statement"),
            fall_through: following
                .filter(|_| matches!(only, Some("break_statement" | "continue_statement"))),
            escapes: walk(block, |_| true)
                .take(MAX_NODES_INSIDE)
                .any(|inner| matches!(inner.kind(), "break_statement" | "return_statement")),
        };
        let test = Test {
            condition: condition.map(|condition| {
                text(condition, self.code).split_whitespace().collect::<Vec<_>>().join(" ")
            }),
            operands: condition.map_or(Vec::new(), |condition| self.operands(condition)),
            inline: Term::of_if(node, self.code),
            is_loop: !matches!(node.kind(), "if_statement" | "elif_clause"),
            counts: node.kind().ends_with("for_statement"),
            counters: names::counters(node, self.code),
            tests_last: node.kind() == "do_statement",
            is_one_line: branches.body.as_ref().is_none_or(|body| head.contains(body.start())),
            lines: lines(node),
            branches,
        };
        self.statement(head.clone(), Role::Plain);
        self.outline.statements.entry(*head.start()).or_default().test.get_or_insert(test);
        // In `for i in range(lo, hi)`, the bounds feed the index.
        if node
            .child_by_field_name("right")
            .is_some_and(|right| text(right, self.code).starts_with("range("))
        {
            self.assignment(node);
        }
    }

    /// The variables, fields and subscripts in an expression.
    fn operands(&self, expression: Node) -> Vec<Access> {
        let is_method_name = |node: Node| {
            node.parent().and_then(|parent| parent.child_by_field_name("name")) == Some(node)
        };
        let read = |node: Node| Access::read(node, self.code).filter(|_| !is_method_name(node));
        let is_opaque = |node: Node| OPAQUE.contains(&node.kind());
        let found = walk(expression, |node| read(node).is_none() && !is_opaque(node));
        let mut operands: Vec<Access> = Vec::new();
        for access in found.take(MAX_NODES_INSIDE).filter_map(read) {
            if !operands.contains(&access) {
                operands.push(access);
            }
        }
        operands
    }

    fn access(&mut self, line: usize, access: Access) {
        let (scope, line) = (self.outline.scope(line), self.outline.first_line(line));
        for (axis, index) in access.indices.iter().enumerate() {
            let marker = |name: &str| Marker {
                array: access.name.clone(),
                axis,
                variable: name.into(),
                line,
            };
            self.outline.markers.entry(scope).or_default().extend(index.marker().map(marker));
        }
        self.outline.statements.entry(line).or_default().accesses.push(access);
    }

    fn assignment(&mut self, node: Node) {
        let line = *lines(node).start();
        let scope = self.outline.scope(line);
        let (Some(left), Some(right)) =
            (first_field(node, &["left", "name"]), first_field(node, &["right", "value"]))
        else {
            return;
        };
        let pairs: Vec<_> = match (left.kind(), right.kind()) {
            ("pattern_list", "expression_list") => children(left).zip(children(right)).collect(),
            _ => vec![(left, right)],
        };
        for (left, right) in pairs {
            let Some(to) = variable(left, self.code) else { continue };
            let value = text(right, self.code);
            let is_size = (value.starts_with("len(") && right.kind() == "call")
                || (right.child_by_field_name("object").is_some()
                    && [".length", ".length()", ".size()"].iter().any(|end| value.ends_with(end)));
            self.flows.push(if is_size {
                Flow::Size { scope, name: to }
            } else {
                Flow::Assignment { scope, line, to, from: self.places_in(right) }
            });
        }
    }

    /// The variables that must be places in an array if this expression is one: the ends of a
    /// `range`, the two sides of a middle, or a variable plus a constant. A stride is none.
    fn places_in(&self, value: Node) -> Vec<String> {
        let written: String = text(value, self.code).split_whitespace().collect();
        let arguments = value.child_by_field_name("arguments");
        if let Some(arguments) = arguments.filter(|_| written.starts_with("range(")) {
            let ends = children(arguments).take(2).filter(|_| arguments.named_child_count() > 1);
            return ends.filter_map(|end| Flow::argument(end, self.code)).collect();
        }
        if written.contains('+') && ["/2", ">>1"].iter().any(|half| written.contains(half)) {
            let plain = self.operands(value).into_iter().filter(|access| access.indices.is_empty());
            return plain.map(|access| access.name).collect();
        }
        Flow::argument(value, self.code).into_iter().collect()
    }

    fn call(&mut self, node: Node) {
        let Some(name) = first_field(node, &["name", "function"]) else { return };
        let name = name.child_by_field_name("attribute").unwrap_or(name);
        let arguments = node.child_by_field_name("arguments").into_iter().flat_map(children);
        self.flows.push(Flow::Call {
            scope: self.outline.scope(*lines(node).start()),
            line: *lines(node).start(),
            function: text(name, self.code).into(),
            arguments: arguments.map(|argument| Flow::argument(argument, self.code)).collect(),
        });
    }
}
