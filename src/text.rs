//! Text as people save it, turned into UTF-8 with LF line endings.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use encoding_rs::{CoderResult, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::blob::{Blob, BlobWriter};

/// How much of a file's start decides whether it is UTF-16 or binary.
const SNIFF_BYTES: usize = 4096;
const CHUNK_BYTES: usize = 1 << 16;

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = evident_encoding(bytes).unwrap_or_else(|| unmarked_encoding(bytes));
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    if !text.contains('\r') {
        return text.into_owned();
    }
    let mut unified = Vec::with_capacity(text.len());
    let mut endings = LineEndings::default();
    endings.push(text.as_bytes(), &mut unified);
    endings.finish(&mut unified);
    String::from_utf8(unified).expect("only ASCII line endings were replaced")
}

/// Whether a file that starts like this is something other than text.
pub fn is_binary(bytes: &[u8]) -> bool {
    evident_encoding(bytes).is_none() && bytes[..bytes.len().min(SNIFF_BYTES)].contains(&0)
}

/// As `decode`, for a file of any size. One that is clean already, or binary, is not copied.
pub fn load(path: &Path) -> io::Result<Blob> {
    let file = File::open(path)?;
    // A small file is read at once, so that thousands of tests do not each hold a descriptor.
    let raw = if file.metadata()?.len() <= 1 << 20 { Blob::from_reader(file)? } else { Blob::from_file(file)? };
    normalize(raw)
}

/// As `load`, for bytes that are at hand.
pub fn normalize(raw: Blob) -> io::Result<Blob> {
    let head = raw.head(SNIFF_BYTES)?;
    if is_binary(&head) {
        return Ok(raw);
    }
    let encoding = match evident_encoding(&head) {
        Some(encoding) => encoding,
        None => {
            let mut survey = Survey::new();
            raw.write_to(&mut survey)?;
            survey.read(&[], true);
            if !survey.malformed && !survey.carriage_return {
                return Ok(raw);
            }
            survey.encoding()
        }
    };
    transcode(&raw, encoding)
}

/// The encoding that a byte order mark, or UTF-16's pattern of zero bytes, gives away.
fn evident_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let units = bytes[..bytes.len().min(SNIFF_BYTES)].chunks_exact(2);
    let mostly_latin = |high: usize| {
        let is_control = |unit: &[u8]| unit[high] == 0 && unit[1 - high] < b'\t';
        let latin = units.clone().filter(|unit| unit[high] == 0).count();
        // Text in another script still has its spaces and line endings in this range.
        latin * 10 > units.len() && !units.clone().any(is_control)
    };
    let zeros = |side: usize| units.clone().filter(|unit| unit[side] == 0).count();
    let (high, encoding) = if zeros(1) >= zeros(0) { (1, UTF_16LE) } else { (0, UTF_16BE) };
    (bytes.len().is_multiple_of(2) && mostly_latin(high)).then_some(encoding)
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut survey = Survey::new();
    survey.read(bytes, true);
    survey.encoding()
}

/// What one pass over an unmarked text finds.
struct Survey {
    decoder: encoding_rs::Decoder,
    scratch: Vec<u8>,
    malformed: bool,
    /// Whether any character beyond ASCII is well-formed UTF-8.
    multibyte: bool,
    carriage_return: bool,
}

impl Survey {
    fn new() -> Self {
        let decoder = UTF_8.new_decoder_without_bom_handling();
        Self { decoder, scratch: vec![0; SNIFF_BYTES], malformed: false, multibyte: false, carriage_return: false }
    }

    fn read(&mut self, mut bytes: &[u8], last: bool) {
        self.carriage_return |= memchr::memchr(b'\r', bytes).is_some();
        loop {
            let (result, read, written) =
                self.decoder.decode_to_utf8_without_replacement(bytes, &mut self.scratch, last);
            self.multibyte |= !self.scratch[..written].is_ascii();
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => self.malformed = true,
            }
        }
    }

    /// UTF-8 with a stray byte stays UTF-8, so that its other characters survive.
    fn encoding(&self) -> &'static Encoding {
        if self.malformed && !self.multibyte { WINDOWS_1252 } else { UTF_8 }
    }
}

impl Write for Survey {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.read(bytes, false);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn transcode(raw: &Blob, encoding: &'static Encoding) -> io::Result<Blob> {
    let mut decoder = encoding.new_decoder_with_bom_removal();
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
    fn a_stray_byte_does_not_garble_the_rest_of_utf8() {
        assert_eq!(decode(b"\xe2\x80\x9c \xe2 x"), "“ \u{fffd} x");
    }

    #[test]
    fn binary_data_is_left_alone() {
        let bytes = b"\x7fELF\x02\x01\x01\0\0\0\0\0\r\n\xff\0".to_vec();
        assert!(is_binary(&bytes));
        assert_eq!(normalize(bytes.clone().into()).unwrap().bytes().unwrap(), bytes);
    }
}
