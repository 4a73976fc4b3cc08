//! Sequences that are a little smaller than a given one, and what smaller means.

use super::Sequence;
use crate::explain::shrink::{Described, Shrinkable};
use crate::problem::calls::CallFormat;
use crate::value::{CONSTRUCTOR, Step, Value};

/// Up to this many steps, every run of them is left out in turn, and arguments are made smaller.
const SHORT: usize = 16;
/// Of one call.
const MAX_NUMBERS: usize = 8;

/// Fewer calls first, then fewer objects, fewer items in the arguments, and numbers nearer zero.
pub fn rank(steps: &[Step]) -> (usize, usize, usize, u128) {
    fn add(value: &Value, size: &mut (usize, u128)) {
        size.0 += 1;
        match value {
            Value::Int(number) => size.1 += 2 * u128::from(number.unsigned_abs()) + u128::from(*number < 0),
            Value::BigInt(digits) => size.1 += (digits.len() as u128) << 64,
            Value::Float(number) => size.1 += (number.abs() * 1e6).min(1e30) as u128,
            Value::Bool(truth) => size.1 += u128::from(*truth),
            Value::String(text) => *size = (size.0 + text.len(), size.1 + text.bytes().map(u128::from).sum::<u128>()),
            Value::List(items) => items.iter().for_each(|item| add(item, size)),
            Value::Map(entries) => entries.iter().flat_map(|it| [&it.0, &it.1]).for_each(|item| add(item, size)),
            Value::Null => size.0 -= 1,
        }
    }
    let mut size = (0, 0);
    steps.iter().flat_map(|step| &step.args).for_each(|arg| add(arg, &mut size));
    (steps.len(), objects(steps), size.0, size.1)
}

fn objects(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.function == CONSTRUCTOR).count()
}

/// As many sequences as fit, at least one, each on objects of its own. With the step at which each starts.
pub fn joined(sequences: &[Sequence], max_steps: usize) -> (Sequence, Vec<usize>) {
    let (mut all, mut starts, mut made) = (Sequence::new(), Vec::new(), 0);
    for steps in sequences {
        if !all.is_empty() && all.len() + steps.len() > max_steps {
            break;
        }
        starts.push(all.len());
        all.extend(steps.iter().map(|step| Step { object: step.object + made, ..step.clone() }));
        made += objects(steps);
    }
    (all, starts)
}

/// The chosen steps, less those on an object that is no longer made.
fn keeping(steps: &[Step], is_kept: impl Fn(usize, &Step) -> bool) -> Sequence {
    let mut numbers = std::collections::HashMap::new();
    let chosen = steps.iter().enumerate().filter(|(index, step)| is_kept(*index, step));
    let renumbered = chosen.filter_map(|(_, step)| {
        if step.function == CONSTRUCTOR {
            numbers.insert(step.object, numbers.len());
        }
        Some(Step { object: *numbers.get(&step.object)?, ..step.clone() })
    });
    renumbered.collect()
}

/// They are in no order, and not yet checked against the rules.
pub fn near(calls: &CallFormat, steps: &[Step]) -> Vec<Sequence> {
    let (length, last) = (steps.len(), steps[steps.len() - 1].object);
    let pair = |other| keeping(steps, |_, step| step.object == other || step.object == last);
    let mut found: Vec<_> = (0..objects(steps)).rev().take(SHORT).map(pair).collect();
    let halvings = std::iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|size| *size > 0);
    for size in if length <= SHORT { (1..length).collect() } else { halvings.take(8).collect::<Vec<_>>() } {
        for start in (0..=length - size).step_by(if length <= SHORT { 1 } else { size }) {
            let is_outside = |index| !(start..start + size).contains(&index);
            found.push(keeping(steps, |index, _| is_outside(index)));
            found.push(keeping(steps, |index, step| is_outside(index) || step.function == CONSTRUCTOR));
        }
    }
    for unused in 1..calls.formats.len() {
        found.push(keeping(steps, |index, step| step.function != unused || index == length - 1));
    }
    if length <= 4 * SHORT {
        found.extend(merged(steps));
        found.extend(lowered(calls, steps));
    }
    found.retain(|steps| !steps.is_empty());
    found
}

/// Without one call, whose numbers are added to those of another, or taken from them.
fn merged(steps: &[Step]) -> Vec<Sequence> {
    let mut found = Vec::new();
    for (gone, removed) in steps.iter().enumerate().filter(|(_, step)| step.function != CONSTRUCTOR) {
        let Some(&Value::Int(amount)) = removed.args.iter().rfind(|arg| matches!(arg, Value::Int(_))) else { continue };
        let is_near = |&(index, step): &(usize, &Step)| {
            index != gone && (step.function == CONSTRUCTOR || index.abs_diff(gone) <= 3)
        };
        for (index, step) in steps.iter().enumerate().filter(is_near).filter(|it| it.1.object == removed.object) {
            let Some(at) = step.args.iter().rposition(|arg| matches!(arg, Value::Int(_))) else { continue };
            for change in [amount, amount.saturating_neg()] {
                let mut changed = steps.to_vec();
                if let Value::Int(number) = &mut changed[index].args[at] {
                    *number = number.saturating_add(change);
                }
                changed.remove(gone);
                found.push(changed);
            }
        }
    }
    found
}

/// With one argument smaller, wherever it occurs or only in one call.
fn lowered(calls: &CallFormat, steps: &[Step]) -> Vec<Sequence> {
    let mut found = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let made = steps.iter().find(|it| it.function == CONSTRUCTOR && it.object == step.object);
        let format = calls.format(step.function, made.map_or(&[], |it| &it.args));
        let Some(described) = Described::read(&format, &format.render(&step.args)) else { continue };
        let is_first = steps[..index].iter().all(|it| it.args != step.args);
        for args in smaller_arguments(&described).iter().filter_map(|it| format.parse(&it.text()).ok()) {
            if let Some((old, new)) = step.args.iter().zip(&args).find(|(old, new)| old != new).filter(|_| is_first) {
                let mut changed = steps.to_vec();
                changed
                    .iter_mut()
                    .flat_map(|it| &mut it.args)
                    .filter(|arg| *arg == old)
                    .for_each(|arg| arg.clone_from(new));
                found.push(changed);
            }
            if steps.len() <= SHORT {
                found.push(steps.to_vec());
                found.last_mut().into_iter().for_each(|changed| changed[index].args.clone_from(&args));
            }
        }
    }
    found
}

fn smaller_arguments<'a>(args: &Described<'a>) -> Vec<Described<'a>> {
    let mut found = Vec::new();
    for (sequence, length) in args.sequences().into_iter().enumerate().take(MAX_NUMBERS).filter(|it| it.1 > 0) {
        let cuts = [0..length, 0..length / 2, length / 2..length, 0..1, length - 1..length];
        found.extend(cuts.into_iter().filter_map(|cut| args.without(sequence, cut)));
    }
    let numbers = args.numbers();
    let values: Vec<_> = numbers.iter().map(|number| number.value).collect();
    found.extend(args.with_numbers(&Vec::from_iter(numbers.iter().map(|number| number.goal))));
    for (at, number) in numbers.iter().enumerate().take(MAX_NUMBERS) {
        let distance = i128::from(number.value) - i128::from(number.goal);
        let near = [0, 1, 2, 3, distance.abs() - 1].map(|steps| steps * distance.signum());
        let mut offsets: Vec<_> =
            near.into_iter().chain([1, 32, 64, 128, 192, 224].map(|it| distance * it / 256)).collect();
        offsets.sort_unstable();
        offsets.dedup();
        for offset in offsets.into_iter().filter(|offset| offset.abs() < distance.abs()) {
            let mut changed = values.clone();
            changed[at] = (i128::from(number.goal) + offset) as i64;
            found.extend(args.with_numbers(&changed));
        }
    }
    found
}
