//! The bytes between the grader and a wrapper. A word is eight bytes, the lowest first.
//!
//! The input is the number of steps, and for each step three words and its arguments. The words are its function's
//! place, its object's number and the arguments' length in bytes.
//!
//! Arguments carry no tags, since the wrapper knows their types. A number or a bool is a word. A string, a bigint's
//! digits, a list, a set or a map is its length and then its content. A tuple is its parts, and an optional is a word
//! of 0, or of 1 and then its value.
//!
//! Each step gets a reply: its result, and then the arguments that `Signature::watched` lists. A result is whatever
//! the function made, so each value in it is a tag and a word:
//!
//! | tag | word | then |
//! |---|---|---|
//! | `i`, `f`, `b` | an int, a float's bits, 0 or 1 | |
//! | `n` | a float's bits, from a language whose numbers also serve as ints | |
//! | `0` | which of `NULLS` | |
//! | `s` | a length | UTF-8 |
//! | `l` | a count | that many values, for a list or a tuple |
//! | `t`, `u` | a count | that many values, for a tuple only, or for a set |
//! | `d`, `o` | a count | that many keys, each with its value. With `o` every key is a string |
//! | `h`, `x` | a length | the digits of an integer of any size, or a text that shows any other value |
//! | `v` | 0 | nothing: no result is wanted |
//!
//! These are whole replies:
//!
//! | tag | word | means |
//! |---|---|---|
//! | `e` | a length | it raised. A line with the exception's names follows, and then a report like that of a crash |
//! | `m` | 0 | there is no such function |
//! | `k` | 0 | it was not called, since its object was never made |
//!
//! Where `Interface::marks_output` says so, the wrapper prints `MARK` as each step starts.

use std::io::{self, BufRead, Read};

use crate::blob::Blob;
use crate::message::Message;
use crate::value::{Interface, MAX_DIGITS, Step, Type, Value};

const NULLS: [&str; 3] = ["null", "None", "undefined"];
const PREVIEW_BYTES: usize = 200;
const MARK: &str = "\0grader\0";

/// The wrapper's standard input.
pub fn encode_steps(interface: &Interface, steps: &[Step]) -> Blob {
    let mut bytes = Vec::from((steps.len() as u64).to_le_bytes());
    for step in steps {
        bytes.extend([step.function, step.object, 0].into_iter().flat_map(|word| (word as u64).to_le_bytes()));
        let start = bytes.len();
        for (param, value) in interface.functions[step.function].params.iter().zip(&step.args) {
            encode(value, &param.ty, &mut bytes);
        }
        let length = (bytes.len() - start) as u64;
        bytes[start - 8..start].copy_from_slice(&length.to_le_bytes());
    }
    bytes.into()
}

/// What each step printed. What came before the first, as the learner's file loaded, is no step's.
pub fn printed_by_steps(stdout: &str) -> impl Iterator<Item = &str> {
    stdout.split(MARK).skip(1)
}

pub fn without_marks(stdout: &str) -> String {
    stdout.replace(MARK, "")
}

fn encode(value: &Value, ty: &Type, bytes: &mut Vec<u8>) {
    let mut put = |word: u64| bytes.extend(word.to_le_bytes());
    match (value, ty) {
        (Value::Null, _) => put(0),
        (_, Type::Optional(inner)) => {
            put(1);
            encode(value, inner, bytes);
        }
        (Value::Int(number), Type::BigInt) => encode(&Value::String(number.to_string()), &Type::String, bytes),
        (Value::BigInt(digits), _) => encode(&Value::String(digits.to_string()), &Type::String, bytes),
        (Value::Map(entries), Type::Map(key_type, value_type)) => {
            put(entries.len() as u64);
            for (key, value) in entries {
                encode(key, key_type, bytes);
                encode(value, value_type, bytes);
            }
        }
        (Value::Int(number), Type::Float) => put((*number as f64).to_bits()),
        (Value::Int(number), _) => put(number.cast_unsigned()),
        (Value::Float(number), _) => put(number.to_bits()),
        (Value::Bool(truth), _) => put(u64::from(*truth)),
        (Value::String(text), _) => {
            put(text.len() as u64);
            bytes.extend(text.as_bytes());
        }
        (Value::List(items), Type::Tuple(parts)) => {
            items.iter().zip(parts).for_each(|(item, part)| encode(item, part, bytes));
        }
        (Value::List(items), Type::List(item_type) | Type::Set(item_type)) => {
            put(items.len() as u64);
            items.iter().for_each(|item| encode(item, item_type, bytes));
        }
        (Value::List(_) | Value::Map(_), _) => unreachable!("arguments are read by their types"),
    }
}

/// What the wrapper wrote for one step. The submission can forge it, so it is never trusted.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Returned {
        value: Option<Value>,
        /// Every argument, where any is watched.
        args_after: Option<Vec<Value>>,
    },
    Raised {
        /// The exception's own, and then its ancestors'.
        names: Vec<String>,
        report: String,
    },
    /// Not of the declared type. `shown` is a short preview of the result, such as `None`.
    WrongType {
        shown: String,
        why: Message,
        /// Whether it is the language's `None`, as from a missing `return`.
        is_nothing: bool,
    },
    Missing,
    Skipped,
}

/// The replies up to the first of a wrong type. Fewer than steps mean that the program ended during a call.
/// It recurses no deeper than the declared types, and allocates only for bytes that it has read.
pub fn decode_replies(interface: &Interface, steps: &[Step], mut bytes: &[u8]) -> Vec<Reply> {
    let mut replies = Vec::new();
    for step in steps {
        let Some(reply) = decode_reply(interface, step, &mut bytes) else { break };
        let is_last = matches!(reply, Reply::WrongType { .. });
        replies.push(reply);
        if is_last {
            break;
        }
    }
    replies
}

fn decode_reply(interface: &Interface, step: &Step, bytes: &mut &[u8]) -> Option<Reply> {
    let signature = &interface.functions[step.function];
    let mut start = *bytes;
    let (tag, word) = head(bytes).ok()?;
    let value = match (tag, &signature.returns) {
        (b'm', _) => return Some(Reply::Missing),
        (b'k', _) if interface.is_class() => return Some(Reply::Skipped),
        (b'e', _) => {
            let text = String::from_utf8_lossy(&body(bytes, word).ok()?).into_owned();
            let (names, report) = text.split_once('\n').unwrap_or((&text, ""));
            let names = names.split_whitespace().map(str::to_owned).collect();
            return Some(Reply::Raised { names, report: report.to_owned() });
        }
        (_, None) => None,
        (_, Some(ty)) => match decode_after_head(bytes, (tag, word), ty) {
            Ok(value) => Some(value),
            Err(DecodeError::EndsEarly) => return None,
            Err(DecodeError::Mismatch(why)) => {
                let mut shown = String::new();
                if !matches!(write_preview(&mut start, &mut shown), Ok(true)) {
                    shown.push('…');
                }
                let is_nothing = tag == b'0';
                let why = if is_nothing { Message::new("call-returned-nothing").with("expected", ty) } else { why };
                return Some(Reply::WrongType { shown, why, is_nothing });
            }
        },
    };
    let mut args_after = None;
    for (place, param) in signature.watched() {
        match decode(bytes, &param.ty) {
            Ok(after) => args_after.get_or_insert_with(|| step.args.clone())[place] = after,
            Err(DecodeError::EndsEarly) => return None,
            Err(DecodeError::Mismatch(_)) => {
                let why = Message::new("call-argument-type").with("name", &param.name).with("expected", &param.ty);
                return Some(Reply::WrongType { shown: String::new(), why, is_nothing: false });
            }
        }
    }
    Some(Reply::Returned { value, args_after })
}

enum DecodeError {
    EndsEarly,
    Mismatch(Message),
}

impl From<io::Error> for DecodeError {
    fn from(_: io::Error) -> Self {
        Self::EndsEarly
    }
}

fn head(reader: &mut impl BufRead) -> io::Result<(u8, u64)> {
    let mut bytes = [0; 9];
    reader.read_exact(&mut bytes)?;
    let [tag, word @ ..] = bytes;
    Ok((tag, u64::from_le_bytes(word)))
}

fn body(reader: &mut impl BufRead, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(length).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == length { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

fn decode(reader: &mut impl BufRead, ty: &Type) -> Result<Value, DecodeError> {
    let head = head(reader)?;
    decode_after_head(reader, head, ty)
}

fn decode_after_head(reader: &mut impl BufRead, (tag, word): (u8, u64), ty: &Type) -> Result<Value, DecodeError> {
    let mut wanted = ty;
    while let Type::Optional(inner) = wanted {
        if tag == b'0' {
            return Ok(Value::Null);
        }
        wanted = inner;
    }
    let number = f64::from_bits(word);
    let too_large = || DecodeError::Mismatch(Message::new("call-int-too-large"));
    Ok(match (tag, wanted) {
        (b'i', Type::Int | Type::BigInt) => Value::Int(word.cast_signed()),
        (b'i', Type::Int32) if i32::try_from(word.cast_signed()).is_ok() => Value::Int(word.cast_signed()),
        (b'n', Type::Int32) if f64::from(number as i32) == number => Value::Int(number as i64),
        // Past 2^53 such a number has lost digits.
        (b'n', Type::BigInt) if number.fract() == 0.0 && number.abs() <= 2_f64.powi(53) => Value::Int(number as i64),
        (b'h', Type::BigInt) => Value::integer(&String::from_utf8_lossy(&body(reader, word)?))
            .ok_or_else(|| DecodeError::Mismatch(Message::new("call-not-bigint").with("digits", MAX_DIGITS)))?,
        (b'u', Type::Set(item)) => {
            Value::set((0..word).map(|_| decode(reader, item)).collect::<Result<_, _>>()?).map_err(repeated)?
        }
        (b'd' | b'o', Type::Map(key_type, value_type)) => {
            let mut entries = Vec::new();
            for _ in 0..word {
                let key = match decode(reader, if tag == b'o' { &Type::String } else { key_type })? {
                    Value::String(text) => {
                        Value::from_key(&text, key_type).ok_or_else(|| wrong_type(key_type, &text))?
                    }
                    other => other,
                };
                entries.push((key, decode(reader, value_type)?));
            }
            Value::map(entries).map_err(repeated)?
        }
        (b'i', Type::Float) => Value::Float(word.cast_signed() as f64),
        (b'f' | b'n', Type::Float) => Value::Float(number),
        (b'n', Type::Int) if number.fract() == 0.0 => Value::Int((number as i128).try_into().map_err(|_| too_large())?),
        (b'h', Type::Int) => return Err(too_large()),
        (b'h', Type::Float) => {
            let number = String::from_utf8_lossy(&body(reader, word)?).parse().ok();
            Value::Float(number.filter(|number: &f64| number.is_finite()).ok_or_else(too_large)?)
        }
        (b'b', Type::Bool) => Value::Bool(word != 0),
        (b's', Type::String) => Value::String(
            String::from_utf8(body(reader, word)?).map_err(|_| DecodeError::Mismatch(Message::new("call-not-text")))?,
        ),
        (b'l', Type::List(item)) => Value::List((0..word).map(|_| decode(reader, item)).collect::<Result<_, _>>()?),
        (b'l' | b't', Type::Tuple(parts)) if word == parts.len() as u64 => {
            Value::List(parts.iter().map(|part| decode(reader, part)).collect::<Result<_, _>>()?)
        }
        (b'l' | b't', Type::Tuple(parts)) => {
            let message = Message::new("call-tuple-length").with("expected", parts.len()).with("found", word);
            return Err(DecodeError::Mismatch(message));
        }
        _ => {
            let mut found = String::new();
            if !write_preview_after_head(reader, (tag, word), &mut found)? {
                found.push('…');
            }
            return Err(wrong_type(ty, &found));
        }
    })
}

fn wrong_type(ty: &Type, found: &str) -> DecodeError {
    let found: String = found.chars().take(2 * PREVIEW_BYTES).collect();
    DecodeError::Mismatch(Message::new("call-wrong-type").with("expected", ty).with("found", found))
}

/// As in a JavaScript set of equal arrays.
fn repeated(member: Value) -> DecodeError {
    let shown: String = member.to_json().chars().take(PREVIEW_BYTES).collect();
    DecodeError::Mismatch(Message::new("call-repeated").with("member", shown))
}

/// Adds one value to a preview, and returns whether all of it fitted.
fn write_preview(reader: &mut impl BufRead, preview: &mut String) -> io::Result<bool> {
    if preview.len() >= PREVIEW_BYTES {
        return Ok(false);
    }
    let head = head(reader)?;
    write_preview_after_head(reader, head, preview)
}

fn write_preview_after_head(
    reader: &mut impl BufRead,
    (tag, word): (u8, u64),
    preview: &mut String,
) -> io::Result<bool> {
    match tag {
        b'i' => *preview += &word.cast_signed().to_string(),
        b'f' => *preview += &format!("{:?}", f64::from_bits(word)),
        b'n' => *preview += format!("{:?}", f64::from_bits(word)).trim_end_matches(".0"),
        b'b' => *preview += &(word != 0).to_string(),
        b'0' => *preview += NULLS.get(word as usize).unwrap_or(&NULLS[0]),
        b's' | b'h' | b'x' => {
            let bytes = body(reader, word.min(PREVIEW_BYTES as u64))?;
            let text = String::from_utf8_lossy(&bytes);
            *preview += &if tag == b's' { format!("{text:?}") } else { text.into_owned() };
            return Ok(bytes.len() as u64 == word);
        }
        b'l' | b't' | b'u' | b'd' | b'o' => {
            let [open, close] = match tag {
                b'l' => ['[', ']'],
                b't' => ['(', ')'],
                _ => ['{', '}'],
            };
            let has_keys = matches!(tag, b'd' | b'o');
            preview.push(open);
            for index in 0..word.saturating_mul(1 + u64::from(has_keys)) {
                *preview += match index {
                    0 => "",
                    _ if has_keys && index % 2 == 1 => ": ",
                    _ => ", ",
                };
                if !write_preview(reader, preview)? {
                    return Ok(false);
                }
            }
            preview.push(close);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn node(tag: u8, word: u64) -> Vec<u8> {
        [&[tag][..], &word.to_le_bytes()].concat()
    }

    fn decoded(returns: Type, bytes: Vec<u8>) -> Option<Reply> {
        let functions = vec![crate::value::Signature { returns: Some(returns), ..Default::default() }];
        let steps = [Step { function: 0, object: 0, args: Vec::new() }];
        decode_replies(&Interface { form: crate::value::Form::Function, functions }, &steps, &bytes).pop()
    }

    fn mismatch(returns: Type, bytes: Vec<u8>) -> (String, String) {
        match decoded(returns, bytes) {
            Some(Reply::WrongType { shown, why, .. }) => (shown, why.id),
            other => panic!("{other:?}"),
        }
    }

    fn ints() -> Type {
        Type::List(Type::Int.into())
    }

    #[test]
    fn a_value_of_another_type_is_refused_with_its_preview() {
        let cases = [
            (Type::Int, node(b'b', 1), "true", "call-wrong-type"),
            (Type::Bool, node(b'i', 1), "1", "call-wrong-type"),
            (Type::Int, node(b'f', 3f64.to_bits()), "3.0", "call-wrong-type"),
            (Type::Int, node(b'n', f64::NAN.to_bits()), "NaN", "call-wrong-type"),
            (Type::Int, node(b'n', 2f64.powi(63).to_bits()), "9.223372036854776e18", "call-int-too-large"),
            (Type::Int, node(b'0', 1), "None", "call-returned-nothing"),
            (ints(), [node(b'l', 2), node(b'i', 7), node(b'0', 2)].concat(), "[7, undefined]", "call-wrong-type"),
            (Type::Tuple(vec![Type::Int, Type::Int]), node(b'l', 0), "[]", "call-tuple-length"),
            (Type::String, [node(b's', 1), vec![0xff]].concat(), "\"\u{fffd}\"", "call-not-text"),
        ];
        for (ty, bytes, shown, id) in cases {
            assert_eq!(mismatch(ty, bytes), (shown.into(), id.into()));
        }
    }

    #[test]
    fn a_forged_length_allocates_nothing() {
        assert_eq!(decoded(ints(), node(b'l', u64::MAX)), None);
        assert_eq!(decoded(Type::String, node(b's', u64::MAX)), None);
        assert_eq!(decoded(Type::Int, Vec::new()), None);
    }

    #[test]
    fn endless_nesting_gives_a_short_preview() {
        let (shown, _) = mismatch(ints(), node(b'l', 1).repeat(100_000));
        assert_eq!(shown, "[".repeat(PREVIEW_BYTES) + "…");
    }

    /// Lengths that would abort the test if the decoder believed them are among these.
    fn words() -> impl Strategy<Value = u64> {
        prop_oneof![0..4u64, (0..64u32).prop_map(|bit| 1u64 << bit), Just(u64::MAX), any::<u64>()]
    }

    fn nodes() -> impl Strategy<Value = Vec<u8>> {
        (prop::sample::select(b"ifbn0slthxudoemk?".to_vec()), words()).prop_map(|(tag, word)| node(tag, word))
    }

    fn types() -> impl Strategy<Value = Type> {
        prop::sample::select(vec![Type::Int, Type::Int32, Type::BigInt, Type::Float, Type::Bool, Type::String])
            .prop_recursive(4, 12, 3, |inner| {
                prop_oneof![
                    inner.clone().prop_map(|item| Type::Map(Type::Int32.into(), item.into())),
                    inner.clone().prop_map(|item| Type::List(item.into())),
                    inner.clone().prop_map(|item| Type::Optional(item.into())),
                    prop::collection::vec(inner, 1..4).prop_map(Type::Tuple),
                ]
            })
    }

    fn values(ty: &Type) -> BoxedStrategy<Value> {
        match ty {
            Type::Int => any::<i64>().prop_map(Value::Int).boxed(),
            Type::Int32 => any::<i32>().prop_map(|number| Value::Int(number.into())).boxed(),
            Type::BigInt => any::<i128>().prop_map(|number| Value::integer(&number.to_string()).unwrap()).boxed(),
            Type::Set(_) => unreachable!(),
            Type::Map(_, item) => prop::collection::vec(values(item), 0..4)
                .prop_map(|items| Value::Map((0..).map(Value::Int).zip(items).collect()))
                .boxed(),
            Type::Float => any::<i32>().prop_map(|number| Value::Float(f64::from(number) / 8.0)).boxed(),
            Type::Bool => any::<bool>().prop_map(Value::Bool).boxed(),
            Type::String => prop::collection::vec(any::<char>(), 0..8)
                .prop_map(|letters| Value::String(letters.into_iter().collect()))
                .boxed(),
            Type::List(item) => prop::collection::vec(values(item), 0..4).prop_map(Value::List).boxed(),
            Type::Tuple(parts) => parts.iter().map(values).collect::<Vec<_>>().prop_map(Value::List).boxed(),
            Type::Optional(inner) => prop_oneof![Just(Value::Null), values(inner)].boxed(),
        }
    }

    /// As a wrapper writes it.
    fn tagged(value: &Value) -> Vec<u8> {
        match value {
            Value::Null => node(b'0', 0),
            Value::Int(number) => node(b'i', number.cast_unsigned()),
            Value::Float(number) => node(b'f', number.to_bits()),
            Value::BigInt(digits) => [node(b'h', digits.len() as u64), digits.as_bytes().to_vec()].concat(),
            Value::Map(entries) => {
                let parts = entries.iter().flat_map(|(key, value)| [key, value]).flat_map(tagged);
                node(b'd', entries.len() as u64).into_iter().chain(parts).collect()
            }
            Value::Bool(truth) => node(b'b', u64::from(*truth)),
            Value::String(text) => [node(b's', text.len() as u64), text.clone().into_bytes()].concat(),
            Value::List(items) => {
                node(b'l', items.len() as u64).into_iter().chain(items.iter().flat_map(tagged)).collect()
            }
        }
    }

    fn heap_bytes(value: &Value) -> usize {
        match value {
            Value::String(text) => text.capacity(),
            Value::List(items) => items.capacity() * size_of::<Value>() + items.iter().map(heap_bytes).sum::<usize>(),
            Value::Map(entries) => {
                2 * entries.capacity() * size_of::<Value>() + entries.iter().map(|it| heap_bytes(&it.1)).sum::<usize>()
            }
            _ => 0,
        }
    }

    fn assert_bounded(ty: Type, bytes: Vec<u8>) {
        // A list of one item has room for four, and an item takes at least nine bytes to write.
        let max = bytes.len() * (4 * size_of::<Value>()).div_ceil(9);
        match decoded(ty, bytes) {
            Some(Reply::Returned { value, .. }) => assert!(heap_bytes(&value.unwrap()) <= max),
            Some(Reply::WrongType { shown, .. }) => assert!(shown.len() < 10 * PREVIEW_BYTES),
            _ => {}
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_bytes_decode_in_bounded_memory(
            ty in types(),
            pieces in prop::collection::vec(prop_oneof![4 => nodes(), 1 => prop::collection::vec(any::<u8>(), 0..40)], 0..12),
        ) {
            assert_bounded(ty, pieces.concat());
        }

        #[test]
        fn a_result_decodes_whole_and_a_mutated_one_in_bounded_memory(
            (ty, value) in types().prop_flat_map(|ty| (Just(ty.clone()), values(&ty))),
            edits in prop::collection::vec(
                (any::<prop::sample::Index>(), 0..10usize, prop_oneof![nodes(), prop::collection::vec(any::<u8>(), 0..3)]),
                1..4,
            ),
        ) {
            let mut bytes = tagged(&value);
            prop_assert_eq!(decoded(ty.clone(), bytes.clone()), Some(Reply::Returned { value: Some(value), args_after: None }));
            prop_assert_eq!(decoded(ty.clone(), bytes[..edits[0].0.index(bytes.len())].to_vec()), None);
            for (place, removed, inserted) in edits {
                let at = place.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + removed), inserted);
                assert_bounded(ty.clone(), bytes.clone());
            }
        }
    }
}
