//! Python's grammar: where it declares names, and how it imports them.

use crate::language::syntax::imports::{Import, KnownAs, joined, named, opened, parts};
use crate::language::syntax::{Grammar, Node};

pub static GRAMMAR: Grammar = Grammar {
    functions: "function_definition lambda",
    blocks: "list_comprehension set_comprehension dictionary_comprehension generator_expression",
    classes: "class_definition",
    variables: "assignment.left for_statement.left for_in_clause.left named_expression.name as_pattern_target
        parameters lambda_parameters default_parameter.name typed_default_parameter.name global_statement
        case_pattern except_clause.alias",
    definitions: "function_definition.name class_definition.name",
    patterns: "pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern typed_parameter
        attribute.attribute dotted_name splat_pattern",
    labels: "keyword_argument.name keyword_pattern",
    #[cfg(feature = "parsers")]
    parser: || tree_sitter_python::LANGUAGE.into(),
    imports,
    never: |_| "False".into(),
    normalizes_names: true,
    assignment_makes_local: true,
    opposites: &[("any", "all")],
    ..Grammar::USUAL
};

fn imports(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    matches!(node.kind(), "import_statement" | "import_from_statement").then(|| read_import(node))
}

fn read_import(statement: Node<'_>) -> Vec<Import<'_>> {
    let module = statement.child("module_name").map(|module| parts(module.text())).unwrap_or_default();
    let imports = statement.children().filter_map(|item| match item.kind() {
        "wildcard_import" => Some(opened(module.clone(), item)),
        "aliased_import" => Some(named(joined(&module, item.child("name")?), item.child("alias"), item)),
        _ if item.field() != "name" => None,
        // `import os.path` leaves `os.path` to be written in full.
        _ if module.is_empty() => Some(Import { path: parts(item.text()), known_as: KnownAs::Nothing, place: item }),
        _ => Some(named(joined(&module, item), None, item)),
    });
    imports.collect()
}
