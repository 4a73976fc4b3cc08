//! Where each language's grammar declares names.
//!
//! Each list is of positions, parted by white space: `kind` is any child of such a node, and
//! `kind.field` only the child in that field.

use super::tree::Node;
use crate::language::Language;

pub struct Grammar {
    /// Nodes whose body runs later, and so sees names that are declared after it.
    pub functions: &'static str,
    pub blocks: &'static str,
    /// Nodes whose names are reached with a dot.
    pub classes: &'static str,
    /// Where a name or a pattern declares variables.
    pub variables: &'static str,
    /// Where a function or a type is named.
    pub definitions: &'static str,
    /// Where a field is named outside any class.
    pub members: &'static str,
    /// What may stand between a name and its declaration.
    pub patterns: &'static str,
    /// Where a name neither declares nor uses anything.
    pub labels: &'static str,
    /// Whether members are used without a dot, and functions told apart by their arguments.
    pub overloads: bool,
}

pub fn has_kind(list: &str, node: Node) -> bool {
    list.split_ascii_whitespace().any(|kind| kind == node.kind())
}

pub fn has_position(list: &str, node: Node) -> bool {
    let (parent, field) = (node.parent_kind(), node.field());
    let mut rests = list.split_ascii_whitespace().filter_map(|position| position.strip_prefix(parent));
    rests.any(|rest| rest.is_empty() || rest.strip_prefix('.') == Some(field))
}

pub fn of(language: Language) -> &'static Grammar {
    match language {
        Language::Python => &PYTHON,
        Language::C => &Grammar { overloads: false, ..CPP },
        Language::Cpp => &CPP,
        Language::Rust => &RUST,
        Language::Java => &JAVA,
        Language::Javascript => &JAVASCRIPT,
        Language::Go => &GO,
    }
}

const PYTHON: Grammar = Grammar {
    functions: "function_definition lambda",
    blocks: "list_comprehension set_comprehension dictionary_comprehension generator_expression",
    classes: "class_definition",
    variables: "assignment.left for_statement.left for_in_clause.left named_expression.name as_pattern_target
        parameters lambda_parameters default_parameter.name typed_default_parameter.name global_statement
        case_pattern except_clause.alias",
    definitions: "function_definition.name class_definition.name",
    members: "",
    patterns: "pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern typed_parameter
        attribute.attribute dotted_name splat_pattern",
    labels: "keyword_argument.name keyword_pattern",
    overloads: false,
};

const CPP: Grammar = Grammar {
    functions: "function_definition lambda_expression preproc_function_def",
    blocks: "compound_statement for_statement for_range_loop",
    classes: "field_declaration_list namespace_definition",
    variables: "declaration.declarator init_declarator.declarator parameter_declaration.declarator
        optional_parameter_declaration.declarator for_range_loop.declarator field_declaration.declarator
        enumerator.name type_definition.declarator alias_declaration.name preproc_def.name preproc_params
        type_parameter_declaration lambda_capture_initializer.left",
    definitions: "function_definition.declarator struct_specifier.name class_specifier.name enum_specifier.name
        union_specifier.name namespace_definition.name preproc_function_def.name",
    members: "",
    patterns: "pointer_declarator.declarator array_declarator.declarator function_declarator.declarator
        reference_declarator parenthesized_declarator structured_binding_declarator qualified_identifier.name",
    labels: "labeled_statement.label goto_statement field_designator field_initializer",
    overloads: true,
};

const RUST: Grammar = Grammar {
    functions: "function_item closure_expression",
    blocks: "block for_expression match_arm if_expression while_expression",
    classes: "impl_item trait_item field_declaration_list enum_variant_list",
    variables: "let_declaration.pattern let_condition.pattern parameter.pattern closure_parameters
        for_expression.pattern match_arm.pattern field_declaration.name enum_variant.name",
    definitions: "function_item.name function_signature_item.name struct_item.name enum_item.name trait_item.name
        type_item.name const_item.name static_item.name mod_item.name macro_definition.name",
    members: "",
    patterns: "tuple_pattern tuple_struct_pattern. slice_pattern mut_pattern ref_pattern reference_pattern
        match_pattern. or_pattern captured_pattern struct_pattern. field_pattern",
    labels: "field_initializer.field label lifetime",
    overloads: false,
};

const JAVA: Grammar = Grammar {
    functions: "method_declaration constructor_declaration lambda_expression",
    blocks: "block for_statement enhanced_for_statement catch_clause",
    classes: "class_body interface_body enum_body record_declaration",
    variables: "variable_declarator.name formal_parameter.name enhanced_for_statement.name catch_formal_parameter.name
        lambda_expression.parameters inferred_parameters resource.name enum_constant.name instanceof_expression.name
        type_pattern record_pattern_component",
    definitions: "method_declaration.name constructor_declaration.name class_declaration.name
        interface_declaration.name enum_declaration.name record_declaration.name",
    members: "",
    patterns: "",
    labels: "labeled_statement break_statement continue_statement",
    overloads: true,
};

const JAVASCRIPT: Grammar = Grammar {
    functions: "function_declaration function_expression generator_function_declaration generator_function
        arrow_function method_definition",
    // `var` ignores blocks, so a name is taken to belong to its whole function.
    blocks: "",
    classes: "class_body object",
    variables: "variable_declarator.name formal_parameters arrow_function.parameter for_in_statement.left
        catch_clause.parameter assignment_expression.left function_expression.name field_definition.property",
    definitions: "function_declaration.name generator_function_declaration.name class_declaration.name
        method_definition.name",
    members: "pair.key",
    patterns: "array_pattern object_pattern pair_pattern.value rest_pattern assignment_pattern.left
        object_assignment_pattern.left member_expression.property",
    labels: "labeled_statement.label break_statement continue_statement pair_pattern.key",
    overloads: false,
};

const GO: Grammar = Grammar {
    functions: "function_declaration method_declaration func_literal",
    blocks: "block for_statement if_statement",
    classes: "",
    variables: "short_var_declaration.left range_clause.left var_spec.name const_spec.name parameter_declaration.name
        variadic_parameter_declaration.name type_switch_statement.alias receive_statement.left",
    definitions: "function_declaration.name type_spec.name type_alias.name",
    members: "method_declaration.name field_declaration.name method_elem.name",
    patterns: "expression_list",
    labels: "package_clause",
    overloads: false,
};
