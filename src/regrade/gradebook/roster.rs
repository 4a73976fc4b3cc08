//! Which student each person of a gradebook is. A match that could be two people is no match.

use std::collections::{BTreeSet, HashMap};

use super::{Form, Person};
use crate::regrade::export::{Student, words};

pub fn link(form: &Form, students: &[Student]) -> Vec<Option<usize>> {
    let people = || form.people.iter().enumerate();
    let by_id: HashMap<_, _> = people().map(|(index, person)| (person.id.as_str(), index)).collect();
    let mut by_alias: HashMap<String, BTreeSet<usize>> = HashMap::new();
    let mut by_name = by_alias.clone();
    for (index, person) in people() {
        for alias in &person.aliases {
            for alias in [alias, alias.split('@').next().unwrap_or(alias)] {
                by_alias.entry(alias.trim().to_lowercase()).or_default().insert(index);
            }
        }
        by_name.entry(name_key(&person.name)).or_default().insert(index);
    }
    let mut claims = vec![Vec::new(); form.people.len()];
    for (place, student) in students.iter().enumerate() {
        let aliased = by_alias.get(&student.name.to_lowercase());
        let found: Vec<usize> = match (&student.id, aliased) {
            // Moodle names a team's work after the team, and gives it the team's id, which may be anybody's.
            (Some(_), Some(team)) if form.names_confirm_ids && !by_name.contains_key(&name_key(&student.name)) => {
                team.iter().copied().collect()
            }
            (Some(id), _) => {
                let agrees = |&index: &usize| !form.names_confirm_ids || resembles(student, &form.people[index]);
                by_id.get(id.as_str()).copied().filter(agrees).into_iter().collect()
            }
            (None, _) => {
                let named = aliased.or(by_name.get(&name_key(&student.name)));
                named.filter(|people| people.len() == 1).into_iter().flatten().copied().collect()
            }
        };
        found.into_iter().for_each(|index| claims[index].push(place));
    }
    claims.into_iter().map(|claims| claims.first().copied().filter(|_| claims.len() == 1)).collect()
}

/// The same for `Ana Silva`, `silva_ana` and `Silva, Ana`.
fn name_key(name: &str) -> String {
    let mut words = words(name);
    words.sort();
    words.join(" ")
}

fn resembles(student: &Student, person: &Person) -> bool {
    let downloaded = words(&student.name).concat();
    let words = words(&person.name);
    words.is_empty() || words.iter().any(|word| downloaded.contains(word))
}
