//! Drops a linked script's unused code and shortens the rest.

use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

/// A classic script that leaks no names and is safe to put inside a `script` element.
pub fn minify(linked: &str) -> Result<String, String> {
    let allocator = Allocator::default();
    // Read as a module, the top level is private, so its unused declarations may go.
    let mut parsed = Parser::new(&allocator, linked, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.errors().next() {
        return Err(error.message.to_string());
    }
    let minified =
        Minifier::new(MinifierOptions::default()).minify(&allocator, &mut parsed.program);
    let code = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping)
        .with_private_member_mappings(minified.class_private_mappings)
        .build(&parsed.program)
        .code;
    // The generator escapes a closing tag itself, but a comment opener also derails HTML's parser.
    let code = code.replace("<!--", r"<!-\x2d");
    Ok(format!("(()=>{{\"use strict\";{code}}})()"))
}
