//! When work was handed in, as exports and policies write it.

use std::time::Duration;

use jiff::civil::DateTime;
use jiff::fmt::temporal::{Pieces, PiecesOffset};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use crate::submission::names::{is_number, words};

/// How each month's name begins, without accents, in languages that use Latin letters.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene", "gen"],
    &["feb", "fev"],
    &["mar", "mrt", "maa"],
    &["apr", "abr", "avr"],
    &["may", "mai", "mei", "mag", "maj"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "ago", "aou", "agu"],
    &["sep", "set"],
    &["oct", "okt", "out", "ott"],
    &["nov"],
    &["dec", "dez", "dic", "des"],
];
/// Words that may stand in a date and say nothing.
const FILLERS: [&str; 10] = ["de", "at", "a", "as", "h", "u", "om", "um", "uhr", "t"];
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    clock: DateTime,
    /// None where the export gives only the time on the course's clock.
    offset: Option<Offset>,
    /// Whether it was written with a fraction of a second.
    is_exact: bool,
}

impl Time {
    pub fn local(clock: DateTime) -> Self {
        Self { clock, offset: None, is_exact: false }
    }

    /// `2026-03-01 23:59`, with seconds and an offset such as `-08:00` or `Z` if they are known.
    pub fn iso(text: &str) -> Option<Self> {
        let text = text.trim().replace(" UTC", "Z").replace(" Z", "Z").replace(" +", "+").replace(" -", "-");
        let pieces = Pieces::parse(&text).ok().filter(|pieces| pieces.time_zone_annotation().is_none())?;
        let offset = pieces.offset().as_ref().map(PiecesOffset::to_numeric_offset);
        Some(Self { clock: pieces.date().to_datetime(pieces.time()?), offset, is_exact: text.contains('.') })
    }

    /// `Mar 1, 2026 205 PM`, `1 maart 2026 1405` and the like. None for `01-03-2026`, which could be two days.
    pub fn written(text: &str) -> Option<Self> {
        let mut words = words(text);
        let half = match &Vec::from_iter(words.iter().map(String::as_str))[..] {
            [.., "am"] => Some((1, 0)),
            [.., "pm"] => Some((1, 12)),
            [.., "a", "m"] => Some((2, 0)),
            [.., "p", "m"] => Some((2, 12)),
            _ => None,
        };
        words.truncate(words.len() - half.map_or(0, |(len, _)| len));
        words.retain(|word| !FILLERS.contains(&word.as_str()) && !WEEKDAYS.iter().any(|day| word.starts_with(day)));
        let (numbers, names): (Vec<_>, Vec<_>) = words.iter().map(String::as_str).partition(|word| is_number(word));
        let values: Vec<i32> = numbers.iter().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let month = |name: &str| (1..).zip(MONTHS).find(|(_, starts)| starts.iter().any(|it| name.starts_with(it)));
        let (year, month, day, clock) = match (&names[..], &values[..]) {
            ([name], &[day, year @ 2000..=2099, ..] | &[year @ 2000..=2099, day, ..]) => (year, month(name)?.0, day, 2),
            ([], &[year @ 2000..=2099, month, day, ..]) => (year, month, day, 3),
            ([], &[day @ 13..=31, month, year @ 2000..=2099, ..] | &[month, day @ 13..=31, year @ 2000..=2099, ..]) => {
                (year, month, day, 3)
            }
            ([], &[day, month, year @ 2000..=2099, ..]) if day == month => (year, month, day, 3),
            _ => return None,
        };
        let (hour, minute, second) = match values[clock..] {
            // A file's name cannot hold the colon.
            [both] if matches!(numbers[clock].len(), 3 | 4) => (both / 100, both % 100, 0),
            [hour, minute] => (hour, minute, 0),
            [hour, minute, second] => (hour, minute, second),
            _ => return None,
        };
        let hour = half.map_or(Some(hour), |(_, added)| (1..=12).contains(&hour).then_some(hour % 12 + added))?;
        let [month, day, hour, minute, second] = [month, day, hour, minute, second].map(|it| i8::try_from(it).ok());
        DateTime::new(year.try_into().ok()?, month?, day?, hour?, minute?, second?, 0).ok().map(Self::local)
    }

    /// Orders the times of one export.
    pub fn instant(self) -> Option<Timestamp> {
        self.offset.unwrap_or(Offset::UTC).to_timestamp(self.clock).ok()
    }

    /// How far it is past the whole minute of `due`, or its second or millisecond if it has one.
    /// None if `due` lacks a needed offset.
    pub fn overdue(self, due: Self) -> Option<Duration> {
        let shift = match self.offset {
            Some(offset) => offset.duration_since(due.offset?),
            None => SignedDuration::ZERO,
        };
        let unit = SignedDuration::from_millis(match due.clock.second() {
            _ if due.is_exact => 1,
            0 => 60_000,
            _ => 1000,
        });
        let last_on_time = unit - SignedDuration::from_nanos(1);
        Some((self.clock.duration_since(due.clock) - shift - last_on_time).try_into().unwrap_or_default())
    }
}

/// One submission, in an export that keeps them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt<'a> {
    /// As the export writes it.
    pub name: &'a str,
    pub time: Option<Time>,
}

impl<'a> Attempt<'a> {
    /// Oldest first. One whose time is unknown comes before the others.
    pub fn order(&self) -> (Option<Timestamp>, &'a str) {
        (self.time.and_then(Time::instant), self.name)
    }
}
