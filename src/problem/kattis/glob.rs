//! The patterns of `submissions.yaml`: `*` within a name, and `{a,b}`.

/// More than any real pattern spells out.
const MAX_ALTERNATIVES: usize = 1000;

/// Whether a pattern matches a path or a folder above it.
pub fn matches(pattern: &str, path: &str) -> bool {
    alternatives(pattern).iter().any(|pattern| {
        let mut names = path.split('/');
        pattern.split('/').all(|part| names.next().is_some_and(|name| matches_name(part, name)))
    })
}

fn alternatives(pattern: &str) -> Vec<String> {
    let (mut pending, mut done) = (vec![pattern.to_owned()], Vec::new());
    while let Some(pattern) = pending.pop().filter(|_| done.len() < MAX_ALTERNATIVES) {
        match pattern.split_once('}').and_then(|(head, after)| Some((head.rsplit_once('{')?, after))) {
            Some(((before, choices), after)) => {
                pending.extend(choices.split(',').map(|choice| [before, choice, after].concat()))
            }
            None => done.push(pattern),
        }
    }
    done
}

fn matches_name(pattern: &str, name: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inside = name.strip_prefix(first).and_then(|name| name.strip_suffix(last));
    middle.split('*').fold(inside, |rest, piece| Some(rest?.split_once(piece)?.1)).is_some()
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn stars_stay_within_a_name_and_braces_offer_choices() {
        for pattern in ["accepted", "accepted/*", "*/a*b*.py", "accepted/{x,ab}.{cpp,py}", "{r,a{b,ccepted}}"] {
            assert!(matches(pattern, "accepted/ab.py"), "{pattern}");
        }
        for pattern in ["accept", "*.py", "accepted/ab*b.py", "accepted/ab.py/*", "accepted/{a,b}.py"] {
            assert!(!matches(pattern, "accepted/ab.py"), "{pattern}");
        }
    }
}
