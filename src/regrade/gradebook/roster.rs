//! Matches a gradebook's people with students, by a whole id or a whole name. An ambiguous match is dropped.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::schema::{Person, Schema};
use crate::regrade::import::{Layout, Student};

/// What Moodle leaves out of a file's name.
const UNSAFE_IN_FILE_NAMES: [char; 10] = ['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'];

/// Indexes into the gradebook's people.
type People = BTreeSet<usize>;

#[derive(Default)]
struct Index(HashMap<String, People>);

struct Roster<'a> {
    schema: &'a Schema,
    ids: Index,
    logins: Index,
    names: Index,
    teams: Index,
}

pub fn link(schema: &Schema, students: &[Student]) -> Vec<Option<usize>> {
    let roster = Roster::new(schema);
    // Where the two systems share logins, a student whose login is not here is not the person with their name.
    let share_logins = students.iter().any(|student| !roster.by_login(student).is_empty());
    let mut claims = vec![Vec::new(); schema.people.len()];
    for (index, student) in students.iter().enumerate() {
        roster.find(student, share_logins).into_iter().for_each(|person| claims[person].push(index));
    }
    claims.into_iter().map(|claims| claims.first().copied().filter(|_| claims.len() == 1)).collect()
}

impl Index {
    fn add(&mut self, keys: impl IntoIterator<Item = String>, person: usize) {
        keys.into_iter()
            .filter(|key| !key.is_empty())
            .for_each(|key| _ = self.0.entry(key).or_default().insert(person));
    }

    fn get(&self, keys: impl IntoIterator<Item = String>) -> People {
        keys.into_iter().filter_map(|key| self.0.get(&key)).flatten().copied().collect()
    }
}

impl<'a> Roster<'a> {
    fn new(schema: &'a Schema) -> Self {
        let [mut ids, mut logins, mut names, mut teams]: [Index; 4] = Default::default();
        for (index, person) in schema.people.iter().enumerate() {
            ids.add([person.id.clone()], index);
            // What comes before the `@` of an address is a login.
            let whole = person.logins.iter().flat_map(|login| [login, login.split('@').next().unwrap_or(login)]);
            logins.add(whole.map(login_key), index);
            names.add(name_keys(&person.name), index);
            // Moodle may escape a team's name as HTML first.
            teams.add(
                person.teams.iter().flat_map(|team| [team_key(team), team_key(&team.replace('&', "amp;"))]),
                index,
            );
        }
        Self { schema, ids, logins, names, teams }
    }

    /// Several people only for a team.
    fn find(&self, student: &Student, share_logins: bool) -> People {
        let by_name = || self.names.get(name_keys(student.full_name.as_ref().unwrap_or(&student.name)));
        let by_id = self.ids.get(student.id.clone());
        let found = match student.layout {
            Layout::Moodle if self.schema.layout == Layout::Moodle => {
                // A team's work has the team's id, which may equal some person's id.
                let is_named = |index: &usize| {
                    let Person { id, name, .. } = &self.schema.people[*index];
                    // Anonymous work is `Participant`, and its row may be `Participant 12 (Ana Silva)`.
                    by_name().contains(index) || name.starts_with(&format!("{} {id}", student.name))
                };
                let (person, team) = (by_id.into_iter().find(is_named), self.team(&student.name));
                return match person {
                    Some(person) if !team.contains(&person) => People::from([person]),
                    _ => team,
                };
            }
            Layout::Canvas if student.name == "anon" => People::new(),
            Layout::Canvas if self.schema.layout == Layout::Canvas => by_id,
            Layout::Plain => {
                let ids = self.ids.get((self.schema.layout == Layout::Canvas).then(|| student.name.clone()));
                let by_login = &ids | &self.logins.get([login_key(&student.name)]);
                if by_login.is_empty() { by_name() } else { by_login }
            }
            _ if share_logins && !student.logins.is_empty() => self.by_login(student),
            _ => by_name(),
        };
        if found.len() == 1 { found } else { People::new() }
    }

    fn by_login(&self, student: &Student) -> People {
        self.logins.get(student.logins.iter().map(|login| login_key(login)))
    }

    /// The members, unless two teams' names are the same in a file's name.
    fn team(&self, name: &str) -> People {
        let members = self.teams.get([team_key(name)]);
        let cells = members.iter().flat_map(|&member| &self.schema.people[member].teams);
        let spellings: BTreeSet<_> = cells.filter(|team| team_key(team) == team_key(name)).collect();
        if spellings.len() > 1 { People::new() } else { members }
    }
}

fn login_key(login: &str) -> String {
    login.trim().nfc().collect::<String>().to_lowercase()
}

fn team_key(name: &str) -> String {
    let name: String = name.replace(UNSAFE_IN_FILE_NAMES, "").replace('_', " ").nfc().collect();
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `Ana O'Neil`, `oneil_ana`, `AnaONeil` and `O'Neil, Ana` have a key in common. Each key holds every letter.
fn name_keys(name: &str) -> Vec<String> {
    // Latin accents and Arabic vowel signs are often left out. The marks of other scripts tell names apart.
    let is_optional = |it: &char| matches!(it, '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{655}' | '\'' | '’' | '`');
    let mut spaced = String::new();
    for character in name.nfkd().filter(|it| !is_optional(it)) {
        spaced.extend((character.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
        spaced.push(character);
    }
    let is_separator = |it: char| it.is_whitespace() || it.is_ascii_punctuation() || it == '،';
    let sorted = |text: &str| {
        let mut words: Vec<_> =
            text.split(is_separator).filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        words.sort();
        words.join(" ")
    };
    let unspaced: String = name.nfkd().filter(|it| !is_optional(it)).collect();
    vec![sorted(&spaced), sorted(&unspaced)]
}
