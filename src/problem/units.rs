//! Limits, written with their units.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::spec::LimitsSpec;
use super::yaml::{At, YamlError};
use super::{Limits, shorten};
use crate::sandbox::ByteSize;

const SECONDS: RangeInclusive<f64> = 0.001..=600.0;
const MEMORY: RangeInclusive<ByteSize> = ByteSize::mib(1)..=ByteSize::mib(65_536);
const OUTPUT: RangeInclusive<ByteSize> = ByteSize(1)..=ByteSize::mib(2048);

pub fn limits(spec: Option<&LimitsSpec>) -> Result<Limits, YamlError> {
    let mut limits = Limits::default();
    let Some(LimitsSpec { time, memory, output }) = spec else { return Ok(limits) };
    if let Some(time) = time {
        let seconds = quantity(&time.0, |unit| match unit {
            "" | "s" | "sec" | "second" | "seconds" => Some(1.0),
            "ms" => Some(0.001),
            _ => None,
        });
        let wrong = || time.place.error(format_args!("`{}` is not a time from 1ms to 600s", shorten(&time.0)));
        let seconds = seconds.filter(|seconds| SECONDS.contains(seconds));
        let seconds = seconds.ok_or_else(|| wrong().help("write it like `2s` or `500ms`"))?;
        limits.time = Duration::from_micros((seconds * 1e6).round() as u64);
    }
    if let Some(memory) = memory {
        limits.memory = size(memory, MEMORY)?;
    }
    if let Some(output) = output {
        limits.output = size(output, OUTPUT)?;
    }
    Ok(limits)
}

/// As on other judges, MB means MiB.
fn size(text: &At<String>, range: RangeInclusive<ByteSize>) -> Result<ByteSize, YamlError> {
    let bytes = quantity(text, |unit| match unit {
        "b" => Some(1.0),
        "k" | "kb" | "kib" => Some(1024.0),
        "m" | "mb" | "mib" => Some(1024.0 * 1024.0),
        "g" | "gb" | "gib" => Some(1024.0 * 1024.0 * 1024.0),
        _ => None,
    });
    bytes.map(|bytes| ByteSize(bytes as u64)).filter(|size| range.contains(size)).ok_or_else(|| {
        let cause = format!("`{}` is not a size from {} to {}", shorten(text), range.start(), range.end());
        text.place.error(cause).help("write it with its unit, like `256MiB`")
    })
}

fn quantity(text: &str, scale: fn(&str) -> Option<f64>) -> Option<f64> {
    let (number, unit) = text.split_at(text.find(|c: char| c.is_alphabetic()).unwrap_or(text.len()));
    Some(number.trim().parse::<f64>().ok()? * scale(&unit.trim().to_ascii_lowercase())?)
}
