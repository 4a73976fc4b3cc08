//! Rust's grammar: where it declares names, and how it imports them.

use crate::language::syntax::imports::{Import, joined, named, opened, renamed};
use crate::language::syntax::{Grammar, Node};

pub static GRAMMAR: Grammar = Grammar {
    functions: "function_item closure_expression",
    blocks: "block for_expression match_arm if_expression while_expression",
    classes: "impl_item trait_item field_declaration_list enum_variant_list",
    variables: "let_declaration.pattern let_condition.pattern parameter.pattern closure_parameters
        for_expression.pattern match_arm.pattern field_declaration.name enum_variant.name",
    definitions: "function_item.name function_signature_item.name struct_item.name enum_item.name trait_item.name
        type_item.name const_item.name static_item.name mod_item.name macro_definition.name",
    patterns: "tuple_pattern tuple_struct_pattern. slice_pattern mut_pattern ref_pattern reference_pattern
        match_pattern. or_pattern captured_pattern struct_pattern. field_pattern",
    labels: "field_initializer.field label lifetime",
    #[cfg(feature = "parsers")]
    parser: || tree_sitter_rust::LANGUAGE.into(),
    imports,
    never: |condition| format!("false && ({condition})"),
    own_roots: &["crate", "super"],
    ..Grammar::USUAL
};

fn imports(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    match node.kind() {
        "use_declaration" => Some(read_import(node)),
        "extern_crate_declaration" => Some(vec![renamed(node, node.child("name")?, node.child("alias"))]),
        _ => None,
    }
}

fn read_import(declaration: Node<'_>) -> Vec<Import<'_>> {
    let mut imports = Vec::new();
    let mut pending: Vec<_> = declaration.child("argument").map(|tree| (Vec::new(), tree)).into_iter().collect();
    while let Some((prefix, node)) = pending.pop() {
        let path = node.child("path").map_or_else(|| prefix.clone(), |path| joined(&prefix, path));
        match node.kind() {
            "scoped_use_list" => pending.extend(node.child("list").map(|list| (path, list))),
            "use_list" => pending.extend(node.children().map(|item| (prefix.clone(), item))),
            "use_as_clause" => imports.push(named(path, node.child("alias"), node)),
            "use_wildcard" => imports.push(opened(joined(&prefix, node), node)),
            "identifier" | "scoped_identifier" | "self" => imports.push(named(joined(&prefix, node), None, node)),
            _ => {}
        }
    }
    imports
}
