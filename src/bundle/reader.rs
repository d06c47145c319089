//! Reads a module's syntax tree.

use std::collections::HashSet;
use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_parser::Parser;
use oxc_semantic::{ScopeFlags, Scoping, SemanticBuilder, SymbolId};
use oxc_span::{GetSpan, SourceType, Span};

use super::module::{DEFAULT, Edit, Import, Module};

pub fn read(text: &str) -> Module {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, text, SourceType::mjs()).parse();
    let built = SemanticBuilder::new().with_check_syntax_error(true).build(&parsed.program);
    let mut reader = Reader {
        scoping: built.semantic.scoping(),
        module: Module::default(),
        shorthands: HashSet::new(),
        functions: 0,
    };
    for error in parsed.diagnostics.errors().chain(built.diagnostics.errors()) {
        let span = error.labels.last().map_or(Span::empty(0), |label| label.span());
        reader.refuse(span, &error.message);
    }
    reader.visit_program(&parsed.program);
    reader.module
}

fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

struct Reader<'s> {
    scoping: &'s Scoping,
    module: Module,
    /// Where names stand that are key and value at once.
    shorthands: HashSet<u32>,
    /// How many functions enclose the node.
    functions: usize,
}

impl Reader<'_> {
    fn edit(&mut self, span: Span, edit: Edit) {
        self.module.edits.push((range(span), edit));
    }

    fn refuse(&mut self, span: Span, message: &str) {
        self.module.problems.push((range(span), message.to_owned()));
    }

    /// Notes the module that a statement names, and removes the statement.
    fn request(&mut self, statement: Span, source: &StringLiteral) -> usize {
        self.edit(statement, Edit::Remove);
        let request = (source.value.to_string(), range(source.span));
        self.module.requests.push(request);
        self.module.requests.len() - 1
    }

    fn import(&mut self, local: &str, request: usize, name: Option<&str>, span: Span) {
        let (name, span) = (name.map(str::to_owned), range(span));
        let import = Import { request, name, span };
        self.module.imports.insert(local.to_owned(), import);
    }

    fn export(&mut self, name: &str, local: &str) {
        self.module.exports.insert(name.to_owned(), local.to_owned());
    }

    fn re_export(&mut self, exported: &ModuleExportName, request: usize, name: Option<&str>) {
        let local = format!("export {}", exported.name());
        self.import(&local, request, name, exported.span());
        self.export(&exported.name(), &local);
    }

    fn is_top_level(&self, symbol: Option<SymbolId>) -> bool {
        symbol.is_some_and(|id| self.scoping.symbol_scope_id(id) == self.scoping.root_scope_id())
    }

    fn symbol(&self, reference: &IdentifierReference) -> Option<SymbolId> {
        let id = reference.reference_id.get()?;
        self.scoping.get_reference(id).symbol_id()
    }

    fn name(&mut self, span: Span, name: &str, symbol: Option<SymbolId>) {
        if self.is_top_level(symbol) {
            let (local, shorthand) = (name.to_owned(), self.shorthands.contains(&span.start));
            self.edit(span, Edit::Name { local, shorthand });
        }
    }
}

impl<'a> Visit<'a> for Reader<'_> {
    fn visit_program(&mut self, node: &Program<'a>) {
        if let Some(hashbang) = &node.hashbang {
            self.edit(hashbang.span, Edit::Remove);
        }
        // Imports are hoisted, so they must be known before any use.
        let (imports, others): (Vec<_>, Vec<_>) = (node.body.iter())
            .partition(|statement| matches!(statement, Statement::ImportDeclaration(_)));
        for statement in imports.into_iter().chain(others) {
            self.visit_statement(statement);
        }
    }

    fn visit_import_declaration(&mut self, node: &ImportDeclaration<'a>) {
        let request = self.request(node.span, &node.source);
        for specifier in node.specifiers.iter().flatten() {
            let name = match specifier {
                ImportDeclarationSpecifier::ImportSpecifier(named) => {
                    Some(named.imported.name().as_str())
                }
                ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => Some("default"),
                ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => None,
            };
            self.import(&specifier.local().name, request, name, specifier.span());
        }
    }

    fn visit_export_all_declaration(&mut self, node: &ExportAllDeclaration<'a>) {
        let request = self.request(node.span, &node.source);
        match &node.exported {
            Some(exported) => self.re_export(exported, request, None),
            None => self.module.stars.push(request),
        }
    }

    fn visit_export_from_declaration(&mut self, node: &ExportFromDeclaration<'a>) {
        let request = self.request(node.span, &node.source);
        for specifier in &node.specifiers {
            self.re_export(&specifier.exported, request, Some(&specifier.local.name()));
        }
    }

    fn visit_export_named_declaration(&mut self, node: &ExportNamedDeclaration<'a>) {
        self.edit(node.span, Edit::Remove);
        for specifier in &node.specifiers {
            self.export(&specifier.exported.name(), &specifier.local.name());
        }
    }

    fn visit_export_declaration(&mut self, node: &ExportDeclaration<'a>) {
        self.edit(Span::new(node.span.start, node.declaration.span().start), Edit::Remove);
        let mut names = Vec::from_iter(node.declaration.id());
        if let Declaration::VariableDeclaration(variables) = &node.declaration {
            let patterns = variables.declarations.iter().map(|variable| &variable.id);
            names.extend(patterns.flat_map(BindingPattern::get_binding_identifiers));
        }
        for id in names {
            self.export(&id.name, &id.name);
        }
        self.visit_declaration(&node.declaration);
    }

    fn visit_export_default_declaration(&mut self, node: &ExportDefaultDeclaration<'a>) {
        let keywords = Span::new(node.span.start, node.declaration.span().start);
        let id = match &node.declaration {
            ExportDefaultDeclarationKind::FunctionDeclaration(function) => function.id.as_ref(),
            ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
            _ => None,
        };
        self.export("default", id.map_or(DEFAULT, |id| id.name.as_str()));
        self.edit(keywords, id.map_or(Edit::Default, |_| Edit::Remove));
        walk::walk_export_default_declaration(self, node);
        self.edit(Span::empty(node.span.end), Edit::Text(";"));
    }

    fn visit_binding_identifier(&mut self, node: &BindingIdentifier<'a>) {
        self.name(node.span, &node.name, node.symbol_id.get());
    }

    fn visit_identifier_reference(&mut self, node: &IdentifierReference<'a>) {
        self.name(node.span, &node.name, self.symbol(node));
    }

    fn visit_static_member_expression(&mut self, node: &StaticMemberExpression<'a>) {
        if let Expression::Identifier(object) = &node.object
            && self.is_top_level(self.symbol(object))
            && let Some(Import { name: None, .. }) = self.module.imports.get(object.name.as_str())
        {
            let (local, name) = (object.name.to_string(), node.property.name.to_string());
            return self.edit(node.span, Edit::Member { local, name });
        }
        walk::walk_static_member_expression(self, node);
    }

    fn visit_object_property(&mut self, node: &ObjectProperty<'a>) {
        self.shorthands.extend(node.shorthand.then_some(node.span.start));
        walk::walk_object_property(self, node);
    }

    fn visit_binding_property(&mut self, node: &BindingProperty<'a>) {
        self.shorthands.extend(node.shorthand.then_some(node.span.start));
        walk::walk_binding_property(self, node);
    }

    fn visit_assignment_target_property_identifier(
        &mut self,
        node: &AssignmentTargetPropertyIdentifier<'a>,
    ) {
        self.shorthands.insert(node.span.start);
        walk::walk_assignment_target_property_identifier(self, node);
    }

    /// The mark wraps the last argument, so calls inside the arguments cannot overwrite its line.
    fn visit_call_expression(&mut self, node: &CallExpression<'a>) {
        let last = node.arguments.last().map(|last| match last {
            Argument::SpreadElement(spread) => spread.argument.span(),
            value => value.span(),
        });
        let (call, empty) = (node.callee.span().end as usize, last.is_none());
        let last = last.unwrap_or(Span::empty(node.span.end.saturating_sub(1)));
        self.edit(Span::empty(last.start), Edit::Mark { call, empty });
        walk::walk_call_expression(self, node);
        self.edit(Span::empty(last.end), Edit::MarkEnd);
    }

    fn visit_function(&mut self, node: &Function<'a>, flags: ScopeFlags) {
        self.functions += 1;
        walk::walk_function(self, node, flags);
        self.functions -= 1;
    }

    fn visit_arrow_function_expression(&mut self, node: &ArrowFunctionExpression<'a>) {
        self.functions += 1;
        walk::walk_arrow_function_expression(self, node);
        self.functions -= 1;
    }

    fn visit_await_expression(&mut self, node: &AwaitExpression<'a>) {
        if self.functions == 0 {
            self.refuse(node.span, "a widget's script cannot use `await` outside a function");
        }
        walk::walk_await_expression(self, node);
    }

    fn visit_import_expression(&mut self, node: &ImportExpression<'a>) {
        self.refuse(node.span, "a widget is one file, so it can only have static imports");
    }

    fn visit_import_meta(&mut self, node: &ImportMeta) {
        self.refuse(node.span, "a widget is one file, so it has no `import.meta`");
    }
}
