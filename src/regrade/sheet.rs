//! CSV for spreadsheets.

use anyhow::Result;

use crate::report::escape_line;

/// Without it, Excel reads a file in the system's code page.
pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A file for people to open, in which every cell stays text or a number.
pub fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Result<Vec<u8>> {
    let rows = rows.map(|cells| cells.map(|cell| escape_formulas(&cell)));
    csv(BYTE_ORDER_MARK, b',', [headings.map(str::to_owned)].into_iter().chain(rows))
}

pub fn csv(start: &[u8], separator: u8, rows: impl IntoIterator<Item = impl AsRef<[String]>>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new();
    let mut writer =
        writer.delimiter(separator).terminator(csv::Terminator::CRLF).flexible(true).from_writer(start.to_vec());
    for row in rows {
        writer.write_record(row.as_ref())?;
    }
    Ok(writer.into_inner()?)
}

/// Puts `'` before what would be a formula, also after a semicolon, where Excel splits cells in much of the world.
pub fn escape_formulas(cell: &str) -> String {
    let cell = escape_line(cell);
    let parts = cell.split(';').map(|part| {
        let is_formula =
            part.trim_start_matches(|first: char| first.is_whitespace() || first == '"').starts_with(FORMULA_SIGNS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    parts.collect::<Vec<_>>().join(";")
}

pub fn score(score: Option<f64>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_becomes_a_formula() {
        for (cell, safe) in
            [("=1+1", "'=1+1"), (" @a", "' @a"), ("\t=1", "\\t=1"), ("a;-1", "a;'-1"), ("Ana-Li", "Ana-Li")]
        {
            assert_eq!(escape_formulas(cell), safe);
        }
    }
}
