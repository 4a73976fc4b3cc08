//! A test of calls, as the keys that `tests.yaml` has for it.

use serde_json::{Map, Value as Json, json};

use crate::value::{Form, Interface, Outcome};

/// An empty `answer` leaves the expectations out.
pub fn test_keys(interface: &Interface, input: &str, answer: &str) -> Result<Map<String, Json>, String> {
    let steps = interface.script_from_json(input)?;
    let outcomes = interface.outcomes_from_json(&steps, answer)?;
    let object = |json: Json| if let Json::Object(keys) = json { keys } else { Map::new() };
    let script: Json = interface.script_to_json(&steps).parse().map_err(|error| format!("{error}"))?;
    let mut keys = object(if interface.form == Form::Function { json!({"args": script}) } else { script });
    let later = keys.remove("steps");
    keys.extend(object(json!(outcomes[0])));
    if let Some(Json::Array(written)) = later {
        // A generated test goes on calling an object that its constructor refused to make.
        let made = steps.iter().zip(&outcomes).filter(|(step, _)| interface.is_constructor(step.function));
        let is_made: Vec<_> = made.map(|(_, outcome)| outcome.raises.is_none()).collect();
        let with_outcome =
            |(written, outcome): (Json, &Outcome)| object(written).into_iter().chain(object(json!(outcome)));
        let rows = written.into_iter().zip(&outcomes[1..]).zip(&steps[1..]);
        let kept = rows.filter(|(_, step)| interface.is_constructor(step.function) || is_made[step.object]);
        keys.insert("steps".to_owned(), kept.map(|(row, _)| Json::from_iter(with_outcome(row))).collect());
    }
    Ok(keys)
}
