//! What only the tests tell of a function: whether it raises, prints or changes its arguments.

use super::TestReader;
use super::steps::raises;
use crate::problem::spec::TestsFile;
use crate::problem::yaml::{Document, YamlError};
use crate::value::{Change, Checked, Interface, Type, Value};

/// What one test checks of a function is also checked wherever the reference answers for it.
pub fn learn_from_tests(interface: &mut Interface, document: &Document, file: &TestsFile) -> Result<(), YamlError> {
    let known = interface.clone();
    let reader = TestReader { document, interface: &known };
    let grouped = file.groups.iter().flatten().flat_map(|group| &group.tests);
    for spec in grouped.chain(file.tests.iter().flat_map(|tests| tests.iter())) {
        reader.refuse_foreign_keys(spec)?;
        if spec.generate.is_some() {
            continue;
        }
        for call in reader.calls(spec)? {
            let function = &mut interface.functions[call.function];
            function.may_raise |= call.raises.map(raises).transpose()?.flatten().is_some();
            if call.prints.is_some() {
                function.prints = Checked::Always;
            }
            let Some(written) = call.args_after else { continue };
            function.args_after = Checked::Always;
            let after = reader.args(&call, Some(written))?;
            let before = if spec.input_file.is_some() { Vec::new() } else { reader.args(&call, call.args)? };
            for (index, (param, after)) in function.params.iter_mut().zip(&after).enumerate() {
                param.change = param.change.max(change(&param.ty, before.get(index), after));
            }
        }
    }
    // A function with no result is there for what it prints or changes.
    for (place, function) in interface.functions.iter_mut().enumerate() {
        let is_unexplained = [function.prints, function.args_after] == [Checked::Never; 2];
        if function.returns.is_none() && is_unexplained && !known.is_constructor(place) {
            function.prints = Checked::IfAny;
            for param in function.params.iter_mut().filter(|param| param.ty.is_collection() && !known.is_class()) {
                (param.change, function.args_after) = (Change::Items, Checked::IfAny);
            }
        }
    }
    Ok(())
}

fn change(ty: &Type, before: Option<&Value>, after: &Value) -> Change {
    match (ty, before, after) {
        _ if before == Some(after) => Change::None,
        (Type::List(_), Some(Value::List(before)), Value::List(after)) if before.len() != after.len() => Change::Whole,
        _ if ty.is_collection() => Change::Items,
        (_, None, _) => Change::None,
        _ => Change::Whole,
    }
}
