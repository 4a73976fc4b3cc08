//! Seeds Java's random numbers. `new Random()` reads the clock, so the calls are replaced in the source.

use crate::blob::NamedBlob;
use crate::language::{Language, Plan, code, program_file};

const FILE: &str = "grader_seed/Seed.java";
/// The class that a call uses, the call's tokens, and what takes their place.
const CALLS: [(&str, &str, &str); 3] = [
    ("Random", "new Random (", "grader_seed.Seed.generator("),
    ("Math", "Math . random (", "grader_seed.Seed.random("),
    ("Collections", "Collections . shuffle (", "grader_seed.Seed.shuffle("),
];
const QUALIFIED_CALLS: [(&str, &str); 3] = [
    ("new java . util . Random (", CALLS[0].2),
    ("java . lang . Math . random (", CALLS[1].2),
    ("java . util . Collections . shuffle (", CALLS[2].2),
];

pub fn add(plan: &mut Plan) {
    let is_source = |file: &NamedBlob| file.name.ends_with(".java");
    let texts: Vec<_> = plan.files.iter().filter(|file| is_source(file)).flat_map(|file| file.content.text()).collect();
    let tokens: Vec<_> = texts.iter().flat_map(|text| code::tokens(text, Language::JAVA)).collect();
    // A first program about random numbers is often itself a class `Random`.
    let is_own = |class: &str| tokens.windows(2).any(|pair| pair[0].text == "class" && pair[1].text == class);
    let calls = CALLS.iter().filter(|(class, ..)| !is_own(class)).map(|&(_, call, ours)| (call, ours));
    let calls: Vec<_> = QUALIFIED_CALLS.into_iter().chain(calls).collect();
    for (file, text) in plan.files.iter_mut().filter(|file| is_source(file)).zip(&texts) {
        file.content = code::with_calls_replaced(text, Language::JAVA, &calls).into();
    }
    plan.files.push(NamedBlob::new(FILE, include_str!("Seed.java")));
    plan.steps.last_mut().into_iter().for_each(|compile| compile.args.push(program_file(FILE)));
}

/// A compiler's message with the calls as the learner wrote them.
pub fn restore(message: &str) -> String {
    let written = ["new Random(", "Math.random(", "Collections.shuffle("];
    CALLS.iter().zip(written).fold(message.to_owned(), |message, ((.., ours), written)| message.replace(ours, written))
}
