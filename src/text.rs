//! Text as people save it, turned into UTF-8 with LF line endings.
//!
//! Not for what a program printed, nor for a Kattis package's data: those are bytes.

use std::io::{self, Read, Write};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::blob::{Blob, BlobWriter};

/// How much of a file's start decides whether it is UTF-16 or binary.
const SNIFF_BYTES: usize = 4096;
const CHUNK_BYTES: usize = 1 << 15;
/// chardetng takes its prior as a top-level domain. Without a Western one, it reads `£5` as `Ł5`.
const WESTERN_DOMAIN: &[u8] = b"edu";

/// Reads UTF-8, UTF-16 or a legacy encoding, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_of(bytes).expect("reading a slice cannot fail").decode(bytes);
    if !text.contains('\r') {
        return text.into_owned();
    }
    let mut unified = Vec::with_capacity(text.len());
    let mut endings = LineEndings::default();
    endings.push(text.as_bytes(), &mut unified);
    endings.finish(&mut unified);
    String::from_utf8(unified).expect("only ASCII line endings were replaced")
}

/// As `decode`, for a file of any size. One that is clean already, or binary, is not copied.
pub fn normalize(raw: Blob) -> io::Result<Blob> {
    let head = raw.head(SNIFF_BYTES)?;
    if is_binary(&head) {
        return Ok(raw);
    }
    let encoding = encoding_of(raw.reader())?;
    if encoding == UTF_8 && Encoding::for_bom(&head).is_none() && !raw.contains(b'\r')? {
        return Ok(raw);
    }
    transcode(&raw, encoding)
}

/// Whether a file that starts like this is something other than text.
pub fn is_binary(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(SNIFF_BYTES)].contains(&0)
        && Encoding::for_bom(bytes).is_none()
        && unmarked_utf16(bytes).is_none()
}

/// Whether these bytes are UTF-8 with no control characters but white space and the escape of terminals.
pub fn is_plain(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok() && bytes.iter().all(|byte| matches!(byte, b'\t'..=b'\r' | 0x1b | b' '..))
}

/// The decoder overrides this where there is a byte order mark.
fn encoding_of(mut text: impl Read) -> io::Result<&'static Encoding> {
    let mut next_chunk = || {
        let mut chunk = Vec::new();
        text.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk).map(|_| chunk)
    };
    let mut chunk = next_chunk()?;
    if let Some(encoding) = unmarked_utf16(&chunk) {
        return Ok(encoding);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow from the first non-ASCII byte on, so it gets just one more chunk after that.
    while !detector.feed(&chunk, false) && !chunk.is_empty() {
        chunk = next_chunk()?;
    }
    chunk = next_chunk()?;
    detector.feed(&chunk, chunk.len() < CHUNK_BYTES);
    Ok(detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow))
}

/// chardetng does not know UTF-16, and the first release read it with no byte order mark.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(SNIFF_BYTES)].chunks_exact(2);
    let zeros = |side: usize| units.clone().filter(|unit| unit[side] == 0).count();
    let (high, encoding) = if zeros(1) >= zeros(0) { (1, UTF_16LE) } else { (0, UTF_16BE) };
    let has_controls = units.clone().any(|unit| unit[high] == 0 && unit[1 - high] < b'\t');
    // Text in any script has enough spaces and line endings, whose high byte is zero.
    (bytes.len().is_multiple_of(2) && zeros(high) * 10 > units.len() && !has_controls).then_some(encoding)
}

fn transcode(raw: &Blob, encoding: &'static Encoding) -> io::Result<Blob> {
    let mut decoder = encoding.new_decoder();
    let mut reader = raw.reader();
    let mut writer = BlobWriter::default();
    let mut endings = LineEndings::default();
    let (mut decoded, mut unified) = (vec![0; CHUNK_BYTES], Vec::new());
    loop {
        let chunk = reader.fill_buf()?;
        let last = chunk.is_empty();
        let (result, read, written, _) = decoder.decode_to_utf8(chunk, &mut decoded, last);
        reader.consume(read);
        unified.clear();
        endings.push(&decoded[..written], &mut unified);
        if last && result == CoderResult::InputEmpty {
            endings.finish(&mut unified);
            writer.write_all(&unified)?;
            return writer.finish();
        }
        writer.write_all(&unified)?;
    }
}

/// Turns CRs before an LF into nothing, and any other CR into an LF.
#[derive(Default)]
struct LineEndings {
    waiting_returns: usize,
}

impl LineEndings {
    fn push(&mut self, mut bytes: &[u8], out: &mut Vec<u8>) {
        while let Some(&first) = bytes.first() {
            if first == b'\r' {
                self.waiting_returns += 1;
                bytes = &bytes[1..];
                continue;
            }
            if first == b'\n' {
                self.waiting_returns = 0;
            }
            self.finish(out);
            let plain;
            (plain, bytes) = bytes.split_at(memchr::memchr(b'\r', bytes).unwrap_or(bytes.len()));
            out.extend_from_slice(plain);
        }
    }

    fn finish(&mut self, out: &mut Vec<u8>) {
        out.resize(out.len() + std::mem::take(&mut self.waiting_returns), b'\n');
    }
}

/// Given the text after an opening brace: what lies before the brace that closes it, and what follows.
pub fn split_at_closing_brace(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let end = text.find(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    fn saved_forms(text: &str) -> Vec<Vec<u8>> {
        let mut forms = Vec::new();
        for ending in ["\n", "\r\n", "\r\r\n", "\r"] {
            let text = text.replace('\n', ending);
            forms.push(WINDOWS_1252.encode(&text).0.into_owned());
            for text in [format!("\u{feff}{text}"), text] {
                forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
                forms.push(text.into_bytes());
            }
        }
        forms
    }

    #[test]
    fn every_way_of_saving_a_text_reads_the_same() {
        for text in ["", "7", "a\n", "Größe: 3 €\n\n“x”\n"] {
            for form in saved_forms(text) {
                assert_eq!(decode(&form), text, "{form:?}");
                assert_eq!(normalize(form.into()).unwrap().text().unwrap(), text);
            }
        }
    }

    #[test]
    fn characters_and_line_endings_may_straddle_chunks() {
        let text = "é€ 1\n\n".repeat(20_001);
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(text.replace('\n', "\r\r\n").as_bytes()).unwrap();
        let raw = Blob::from_file(file.reopen().unwrap()).unwrap();
        assert!(normalize(raw).unwrap().text().unwrap() == text);
    }

    #[test]
    fn binary_data_is_left_alone() {
        let bytes = b"\x7fELF\x02\x01\x01\0\0\0\0\0\r\n\xff\0".to_vec();
        assert!(is_binary(&bytes));
        assert_eq!(normalize(bytes.clone().into()).unwrap().bytes().unwrap(), bytes);
    }
}
