//! Shortens a list of names for a message.

/// The first few names, and a count of the rest.
pub fn listed(names: &[&str], max: usize) -> String {
    match names.split_at_checked(max) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
