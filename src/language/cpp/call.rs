//! Functions in C++.

use crate::language::Language;
use crate::language::c;
use crate::language::c::call::{after_source, result_guard};
use crate::language::call::{Calls, joined, mentions, parameters};
use crate::value::{Signature, Type};

const RESERVED: &str = "alignas alignof and bitand bitor catch class compl concept constexpr decltype delete explicit \
    export friend mutable namespace new noexcept not nullptr operator or private protected public requires template \
    this throw try typeid typename using virtual xor";

pub static CALLS: Calls = Calls::new(&[c::call::RESERVED, RESERVED], declaration, starter);

/// How `int`, `float` and `bool` are spelt.
type Scalars = [&'static str; 3];
const PLAIN: Scalars = ["long long", "double", "bool"];
/// Out of reach of a learner's `#define double long double`.
const OURS: Scalars = ["grader_int", "grader_float", "grader_bool"];

fn type_name(ty: &Type, scalars: Scalars) -> String {
    match ty {
        Type::Int => scalars[0].into(),
        Type::Float => scalars[1].into(),
        Type::Bool => scalars[2].into(),
        Type::String => "std::string".into(),
        Type::List(item) => format!("std::vector<{}>", type_name(item, scalars)),
        Type::Optional(inner) => format!("std::optional<{}>", type_name(inner, scalars)),
        Type::Tuple(parts) => {
            let template = if parts.len() == 2 { "pair" } else { "tuple" };
            format!("std::{template}<{}>", joined(parts.iter().map(|part| type_name(part, scalars))))
        }
    }
}

pub fn declaration(signature: &Signature) -> String {
    let params = parameters(Language::CPP, signature, |name, ty| format!("{} {name}", type_name(ty, PLAIN)));
    format!("{} {}({params})", type_name(&signature.returns, PLAIN), signature.name)
}

pub fn starter(signature: &Signature) -> String {
    let header = |ty: &Type| match ty {
        Type::String => "string",
        Type::List(_) => "vector",
        Type::Optional(_) => "optional",
        Type::Tuple(parts) if parts.len() == 2 => "utility",
        Type::Tuple(_) => "tuple",
        _ => "",
    };
    let headers = ["optional", "string", "tuple", "utility", "vector"].into_iter();
    let includes: String = headers
        .filter(|name| mentions(signature, |ty| header(ty) == *name))
        .map(|name| format!("#include <{name}>\n"))
        .collect();
    let blank = match signature.returns {
        Type::Int | Type::Float => "0",
        Type::Bool => "false",
        _ => "{}",
    };
    let gap = if includes.is_empty() { "" } else { "\n" };
    let declaration = declaration(signature);
    format!("{includes}{gap}{declaration} {{\n    // Replace the next line with your code.\n    return {blank};\n}}\n")
}

/// Statements that fill `place`, which starts empty. `depth` keeps their variables apart.
fn read(ty: &Type, place: &str, depth: usize) -> String {
    let at = format!("grader_at{depth}");
    match ty {
        Type::String => format!("{place}.resize(grader_read_int()); grader_read_bytes(&{place}[0], {place}.size());"),
        Type::List(item) => format!(
            "{place}.resize(grader_read_int()); for (decltype({place}.size()) {at} = 0; {at} < {place}.size(); ++{at}) {{ {} }}",
            read(item, &format!("{place}[{at}]"), depth + 1)
        ),
        Type::Optional(inner) => format!(
            "if (grader_read_bool()) {{ {place} = {}(); {} }}",
            type_name(inner, OURS),
            read(inner, &format!("(*{place})"), depth)
        ),
        Type::Tuple(parts) => parts
            .iter()
            .enumerate()
            .map(|(index, part)| read(part, &format!("std::get<{index}>({place})"), depth))
            .collect(),
        scalar => format!("{place} = grader_read_{scalar}();"),
    }
}

fn write(ty: &Type, value: &str, depth: usize) -> String {
    match ty {
        Type::String => format!("grader_put_bytes({value}.data(), {value}.size());"),
        Type::List(item) => format!(
            "grader_put('l', {value}.size()); for (auto &&grader_item{depth} : {value}) {{ {} }}",
            write(item, &format!("grader_item{depth}"), depth + 1)
        ),
        Type::Optional(inner) => {
            format!("if ({value}) {{ {} }} else {{ grader_put('0', 0); }}", write(inner, &format!("(*{value})"), depth))
        }
        Type::Tuple(parts) => {
            let each = parts
                .iter()
                .enumerate()
                .map(|(index, part)| write(part, &format!("std::get<{index}>({value})"), depth));
            format!("grader_put('l', {});{}", parts.len(), each.collect::<String>())
        }
        scalar => format!("grader_put_{scalar}({value});"),
    }
}

/// It includes no standard header: a function with the right types has brought them already.
pub fn wrapper(signature: &Signature, source_name: &str) -> String {
    let names: Vec<_> = (0..signature.params.len()).map(|index| format!("grader_{index}")).collect();
    let reads = signature.params.iter().zip(&names).map(|(param, name)| {
        format!("    {} {name}{{}};\n    {}\n", type_name(&param.ty, OURS), read(&param.ty, name, 0))
    });
    let reads: String = reads.collect();
    let call = format!("::{}({})", signature.name, joined(names));
    let guard = result_guard(&signature.returns, &call);
    let (result_type, put) = (type_name(&signature.returns, OURS), write(&signature.returns, "grader_result", 0));
    let body = format!(
        "    grader_receive();
{reads}    {guard}
    {result_type} grader_result = {call};
    grader_open(grader_arguments[grader_count - 1]);
    {put}
    return grader_close();
"
    );
    after_source(source_name, &signature.name, &body)
}
