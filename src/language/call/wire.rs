//! The bytes between the grader and a wrapper. A word is eight bytes, the lowest first.
//!
//! Arguments carry no tags, since the wrapper knows their types. A number or a bool is a word, a
//! string or a list is its length and then its content, a tuple is its parts, and an optional is a
//! word of 0, or of 1 and then its value.
//!
//! A result is whatever the function made, so each value in it is a tag and a word:
//!
//! | tag | word | then |
//! |---|---|---|
//! | `i`, `f`, `b` | an int, a float's bits, 0 or 1 | |
//! | `n` | a float's bits, from a language whose numbers also serve as ints | |
//! | `0` | which of `NULLS` | |
//! | `s` | a length | UTF-8 |
//! | `l` | a count | that many values, for a list or a tuple |
//! | `t` | a count | that many values, for a tuple only |
//! | `h`, `x` | a length | a text that shows an int past 64 bits, or any other value |

use std::io::{self, BufRead, Read};

use crate::blob::Blob;
use crate::message::Message;
use crate::value::{Signature, Type, Value};

const NULLS: [&str; 3] = ["null", "None", "undefined"];
const PREVIEW_BYTES: usize = 200;

/// The wrapper's standard input.
pub fn encode_args(signature: &Signature, args: &[Value]) -> Blob {
    let mut bytes = Vec::new();
    for (param, value) in signature.params.iter().zip(args) {
        encode(value, &param.ty, &mut bytes);
    }
    bytes.into()
}

fn encode(value: &Value, ty: &Type, bytes: &mut Vec<u8>) {
    let mut put = |word: u64| bytes.extend(word.to_le_bytes());
    match (value, ty) {
        (Value::Null, _) => put(0),
        (_, Type::Optional(inner)) => {
            put(1);
            encode(value, inner, bytes);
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
        (Value::List(items), Type::List(item_type)) => {
            put(items.len() as u64);
            items.iter().for_each(|item| encode(item, item_type, bytes));
        }
        (Value::List(_), _) => unreachable!("arguments are read by their types"),
    }
}

/// What the wrapper wrote. The submission can forge it, so it is never trusted.
#[derive(Clone, Debug, PartialEq)]
pub enum Returned {
    Value(Value),
    /// Not of the declared type. `shown` is a short preview of it, such as `None`.
    WrongType {
        shown: String,
        why: Message,
        /// Whether it is the language's `None`, as from a missing `return`.
        is_nothing: bool,
    },
    /// The program ended before the function returned.
    Nothing,
}

/// It recurses no deeper than the declared type, and allocates only for bytes that it has read.
pub fn decode_result(signature: &Signature, written: &Blob) -> io::Result<Returned> {
    match decode(&mut written.reader(), &signature.returns) {
        Ok(value) => Ok(Returned::Value(value)),
        Err(DecodeError::Unreadable(error)) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(Returned::Nothing),
        Err(DecodeError::Unreadable(error)) => Err(error),
        Err(DecodeError::Mismatch(why)) => {
            let mut shown = String::new();
            if !matches!(write_preview(&mut written.reader(), &mut shown), Ok(true)) {
                shown.push('…');
            }
            let is_nothing = written.head(1)? == b"0";
            let why = if is_nothing {
                Message::new("call-returned-nothing").with("expected", &signature.returns)
            } else {
                why
            };
            Ok(Returned::WrongType { shown, why, is_nothing })
        }
    }
}

enum DecodeError {
    Unreadable(io::Error),
    Mismatch(Message),
}

impl From<io::Error> for DecodeError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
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
    let (tag, word) = head(reader)?;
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
        (b'i', Type::Int) => Value::Int(word.cast_signed()),
        (b'i', Type::Float) => Value::Float(word.cast_signed() as f64),
        (b'f' | b'n', Type::Float) => Value::Float(number),
        (b'n', Type::Int) if number.fract() == 0.0 => Value::Int((number as i128).try_into().map_err(|_| too_large())?),
        (b'h', Type::Int) => return Err(too_large()),
        (b'h', Type::Float) => {
            Value::Float(String::from_utf8_lossy(&body(reader, word)?).parse().map_err(|_| too_large())?)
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
            return Err(DecodeError::Mismatch(
                Message::new("call-wrong-type").with("expected", ty).with("found", found),
            ));
        }
    })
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
        b'l' | b't' => {
            preview.push(if tag == b'l' { '[' } else { '(' });
            for index in 0..word {
                *preview += if index == 0 { "" } else { ", " };
                if !write_preview(reader, preview)? {
                    return Ok(false);
                }
            }
            preview.push(if tag == b'l' { ']' } else { ')' });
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

    fn decoded(returns: Type, bytes: Vec<u8>) -> Returned {
        let signature = Signature { name: "f".into(), params: Vec::new(), returns, returns_wide: false };
        decode_result(&signature, &bytes.into()).unwrap()
    }

    fn mismatch(returns: Type, bytes: Vec<u8>) -> (String, String) {
        match decoded(returns, bytes) {
            Returned::WrongType { shown, why, .. } => (shown, why.id),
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
        assert_eq!(decoded(ints(), node(b'l', u64::MAX)), Returned::Nothing);
        assert_eq!(decoded(Type::String, node(b's', u64::MAX)), Returned::Nothing);
        assert_eq!(decoded(Type::Int, Vec::new()), Returned::Nothing);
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
        (prop::sample::select(b"ifbn0slthx?".to_vec()), words()).prop_map(|(tag, word)| node(tag, word))
    }

    fn types() -> impl Strategy<Value = Type> {
        prop::sample::select(vec![Type::Int, Type::Float, Type::Bool, Type::String]).prop_recursive(4, 12, 3, |inner| {
            prop_oneof![
                inner.clone().prop_map(|item| Type::List(item.into())),
                inner.clone().prop_map(|item| Type::Optional(item.into())),
                prop::collection::vec(inner, 1..4).prop_map(Type::Tuple),
            ]
        })
    }

    fn values(ty: &Type) -> BoxedStrategy<Value> {
        match ty {
            Type::Int => any::<i64>().prop_map(Value::Int).boxed(),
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
            _ => 0,
        }
    }

    fn assert_bounded(ty: Type, bytes: Vec<u8>) {
        // A list of one item has room for four, and an item takes at least nine bytes to write.
        let max = bytes.len() * (4 * size_of::<Value>()).div_ceil(9);
        match decoded(ty, bytes) {
            Returned::Value(value) => assert!(heap_bytes(&value) <= max),
            Returned::WrongType { shown, .. } => assert!(shown.len() < 10 * PREVIEW_BYTES),
            Returned::Nothing => {}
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
            prop_assert_eq!(decoded(ty.clone(), bytes.clone()), Returned::Value(value));
            prop_assert_eq!(decoded(ty.clone(), bytes[..edits[0].0.index(bytes.len())].to_vec()), Returned::Nothing);
            for (place, removed, inserted) in edits {
                let at = place.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + removed), inserted);
                assert_bounded(ty.clone(), bytes.clone());
            }
        }
    }
}
