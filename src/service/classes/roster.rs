//! Reads a list of people: a CSV file as Moodle, Canvas or a spreadsheet saves it, or pasted lines.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::member::{Member, Role, check_name};
use crate::service::access::auth::check_learner_id;
use crate::submission::names::words;

const MAX_PEOPLE: usize = 5000;
const SEPARATORS: [u8; 3] = *b",;\t";
/// How far down the headings may be, under a title that somebody added.
const HEADING_ROWS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    FirstName,
    LastName,
    Login,
    Email,
    Number,
    /// An id that means something only in the system that exported it.
    InternalId,
    Role,
}

/// Each without its spaces and accents.
#[rustfmt::skip]
const HEADINGS: [(Column, &[&str]); 8] = [
    (Column::Name, &["name", "fullname", "student", "studentname", "learner", "vollstandigername", "nombrecompleto",
        "nomecompleto", "nomcomplet", "nama", "namalengkap", "الاسم", "الاسمالكامل"]),
    (Column::FirstName, &["firstname", "givenname", "first", "vorname", "nombre", "nome", "prenom", "namadepan",
        "الاسمالاول"]),
    (Column::LastName, &["lastname", "surname", "familyname", "last", "nachname", "apellido", "apellidos", "sobrenome",
        "apelido", "nom", "nomdefamille", "namaakhir", "namabelakang", "اسمالعايلة", "الاسمالاخير"]),
    (Column::Login, &["login", "loginid", "sisloginid", "username", "userid", "netid", "anmeldename", "benutzername",
        "nombredeusuario", "usuario", "nomdutilisateur", "namapengguna", "اسمالمستخدم"]),
    (Column::Email, &["email", "emailaddress", "mail", "emailadresse", "direcciondecorreo", "correo",
        "correoelectronico", "enderecodeemail", "adressedecourriel", "courriel", "alamatemail", "alamatsurel",
        "البريدالالكتروني", "عنوانالبريدالالكتروني"]),
    (Column::Number, &["idnumber", "sisuserid", "sisid", "studentid", "studentnumber", "matrikelnummer", "idnummer",
        "numerodeid", "numerodeidentificacao", "matricula", "numerodidentification", "nomorid", "nim"]),
    (Column::InternalId, &["id", "identifier"]),
    (Column::Role, &["role", "roles", "rolle", "rollen", "rol", "papel", "peran"]),
];
const STAFF_WORDS: [&str; 12] = [
    "teacher",
    "instructor",
    "ta",
    "assistant",
    "manager",
    "designer",
    "observer",
    "trainer",
    "profesor",
    "professor",
    "enseignant",
    "pengajar",
];
/// Rows of Canvas's gradebook that are nobody.
const NOT_PEOPLE: [&str; 3] = ["pointspossible", "studenttest", "teststudent"];

/// Its line's number, and its cells.
type Line = (u64, Vec<String>);

#[derive(Default)]
struct Person {
    name: String,
    login: String,
    email: String,
    number: String,
    internal_id: String,
    is_staff: bool,
}

pub struct Roster {
    pub members: Vec<Member>,
    /// A sentence on each line that was left out.
    pub notes: Vec<String>,
}

/// Someone who is in the class already, by id, login or address, keeps their id and role. The error names the line.
pub fn read(bytes: &[u8], existing: &[Member]) -> Result<Roster, String> {
    if bytes.starts_with(b"PK\x03\x04") || crate::text::is_binary(bytes) {
        return Err("the roster is not text; save the spreadsheet as CSV".to_owned());
    }
    let mut known: HashMap<String, &Member> = HashMap::new();
    for member in existing {
        let words = member.logins.iter().filter(|login| login.contains(char::is_alphabetic));
        known.extend(words.map(|login| (login.to_lowercase(), member)));
    }
    known.extend(existing.iter().map(|member| (member.learner.to_lowercase(), member)));
    let (mut roster, mut seen) = (Roster { members: Vec::new(), notes: Vec::new() }, HashMap::new());
    for (line, person) in people(&crate::text::decode(bytes))? {
        if person.is_staff || NOT_PEOPLE.contains(&words(&person.name).concat().as_str()) {
            roster.notes.push(format!("Line {line} is left out: “{}” is no learner.", person.name));
            continue;
        }
        let Some(member) = person.member(&known) else { continue };
        let checked =
            check_learner_id(&member.learner).and(member.name.as_ref().map_or(Ok(()), |it| check_name("name", it)));
        checked.map_err(|error| format!("line {line}: {}", error.detail))?;
        let is_identified = member.name.as_ref() != Some(&member.learner);
        match seen.insert(member.learner.to_lowercase(), (line, member.name.clone())) {
            None => roster.members.push(member),
            Some((first, name)) if is_identified && name == member.name => {
                roster.notes.push(format!("Line {line} is left out: it repeats line {first}."));
            }
            Some((first, _)) => {
                let id = member.learner;
                return Err(format!("lines {first} and {line} are both `{id}`; give each their own address or login"));
            }
        }
    }
    match roster.members.len() {
        0 => Err("the roster names nobody".to_owned()),
        1..=MAX_PEOPLE => Ok(roster),
        _ => Err(format!("the roster names more than {MAX_PEOPLE} people")),
    }
}

fn people(text: &str) -> Result<Vec<(u64, Person)>, String> {
    let tables = SEPARATORS.iter().map(|&separator| lines(text, separator)).collect::<Result<Vec<_>, _>>()?;
    let heading_rows = tables.iter().flat_map(|lines| (0..lines.len().min(HEADING_ROWS)).map(move |at| &lines[at..]));
    let known = |lines: &[Line]| columns(&lines[0].1).into_iter().flatten().count();
    // Backwards, so that the first of equals wins.
    if let Some(lines) = heading_rows.rev().filter(|lines| known(lines) > 0).max_by_key(|lines| known(lines)) {
        let columns = columns(&lines[0].1);
        let person = |(line, cells): &Line| match cells.iter().skip(columns.len()).all(String::is_empty) {
            true => Ok((*line, Person::under(&columns, cells))),
            false if columns.len() == 1 => Ok((*line, Person::without_headings(cells))),
            false => Err(format!("line {line} has more cells than there are headings")),
        };
        return lines[1..].iter().map(person).collect();
    }
    // Any separator may stand between a name and an address, and a name may hold a comma.
    let people = Vec::from_iter(tables[2].iter().map(|(line, cells)| (*line, Person::without_headings(cells))));
    // Headings in a language that is not listed are the one line without an address.
    let has_headings = people.len() > 1
        && people.iter().enumerate().all(|(at, (_, person))| person.email.is_empty() == (at == 0))
        && tables.iter().any(|lines| lines[0].1.len() > 1);
    Ok(people.into_iter().skip(has_headings.into()).collect())
}

/// Those that hold something.
fn lines(text: &str, separator: u8) -> Result<Vec<Line>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let tidy = |cell: &str| cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
    let mut lines = Vec::new();
    for record in reader.into_records() {
        let record = record.map_err(|error| format!("the roster is not CSV: {error}"))?;
        let cells = Vec::from_iter(record.iter().map(tidy));
        let is_wanted = cells.iter().any(|cell| cell.contains(char::is_alphanumeric)) && !cells[0].starts_with("sep=");
        // The position is that of any blank lines before the record.
        let (start, line) = record.position().map_or((0, 0), |position| (position.byte() as usize, position.line()));
        let blank = text[start..].bytes().take_while(|byte| *byte == b'\n').count() as u64;
        lines.extend(is_wanted.then_some((line + blank, cells)));
    }
    Ok(lines)
}

fn columns(headings: &[String]) -> Vec<Option<Column>> {
    let column = |heading: &String| {
        let heading = words(heading).concat();
        HEADINGS.iter().find(|(_, known)| known.contains(&heading.as_str())).map(|(column, _)| *column)
    };
    headings.iter().map(column).collect()
}

impl Person {
    fn under(columns: &[Option<Column>], cells: &[String]) -> Self {
        let cell = |wanted| {
            let found = columns.iter().zip(cells).find(|(column, cell)| **column == Some(wanted) && !cell.is_empty());
            found.map(|(_, cell)| cell.clone()).unwrap_or_default()
        };
        let name = match [Column::Name, Column::FirstName, Column::LastName].map(cell) {
            // Beside `Vorname`, `Name` is the last name.
            [name, first, last] if last.is_empty() && !name.contains(&first) => format!("{first} {name}"),
            [name, first, last] if name.is_empty() => format!("{first} {last}"),
            [name, ..] => name,
        };
        let unlabelled = || cells.iter().find(|cell| is_address(cell)).cloned().unwrap_or_default();
        Self {
            name: name.trim().to_owned(),
            login: cell(Column::Login),
            email: Some(cell(Column::Email)).filter(|email| is_address(email)).unwrap_or_else(unlabelled),
            number: cell(Column::Number),
            internal_id: cell(Column::InternalId),
            is_staff: words(&cell(Column::Role)).iter().any(|word| STAFF_WORDS.contains(&word.as_str())),
        }
    }

    fn without_headings(cells: &[String]) -> Self {
        let (mut person, mut name) = (Self::default(), cells.join(" ").replace([';', '<', '>', '"'], " "));
        for word in name.clone().split([' ', ',', '(', ')']) {
            let slot = match word {
                _ if is_address(word) => &mut person.email,
                _ if word.len() > 2 && word.contains(|it: char| it.is_ascii_digit()) => &mut person.number,
                _ => continue,
            };
            if slot.is_empty() {
                (*slot, name) = (word.to_owned(), name.replacen(word, "", 1).replace("()", ""));
            }
        }
        let parts = name.split(',').map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
        Self { name: Vec::from_iter(parts.filter(|part| !part.is_empty())).join(", "), ..person }
    }

    /// None for a row that names nobody.
    fn member(self, known: &HashMap<String, &Member>) -> Option<Member> {
        let ids = [self.login, self.email.to_lowercase(), self.number, self.internal_id, self.name.clone()];
        let id = ids.iter().find(|id| !id.is_empty())?;
        let old = [id, &ids[1]].into_iter().find_map(|id| known.get(&id.to_lowercase()));
        let mut member = old.map_or_else(|| Member::new(id.clone(), None, Role::Learner), |old| (*old).clone());
        member.name = Some(self.name).filter(|name| !name.is_empty()).or(member.name);
        for login in ids[..3].iter().filter(|login| !login.is_empty() && **login != member.learner) {
            member.logins.extend((!member.logins.contains(login)).then(|| login.clone()));
        }
        Some(member)
    }
}

fn is_address(text: &str) -> bool {
    !text.contains(' ') && text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(text: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
        Ok(read(text.as_ref(), &[])?.members.iter().map(Member::label).collect())
    }

    #[test]
    fn each_systems_file_gives_the_same_people() {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for file in [
            "\u{feff}\"First name\",\"Last name\",\"Email address\",Groups\nAna,Müller,ana@x.org,\nBo,Li,bo@x.org,A\n"
                .into(),
            b"sep=;\r\nVorname;Name;E-Mail-Adresse\r\nAna;M\xfcller;Ana@X.org\r\n;;\r\nBo;Li;bo@x.org\r\n".to_vec(),
            utf16("\u{feff}Class 7b\r\nName\tEmail\r\nAna Müller\tana@x.org\r\nBo Li\tbo@x.org\r\n"),
            "Identifier,Full name,Email address\rParticipant 1,Ana Müller,ana@x.org\rParticipant 2,Bo Li,bo@x.org"
                .into(),
            "Name,Email,Role\nAna Müller,ana@x.org,Student\nDr T,t@x.org,Non-editing teacher\nBo Li,bo@x.org,\n".into(),
            "Ana Mu\u{308}ller <ana@x.org>\n\nBo Li, bo@x.org\nBo Li, bo@x.org".into(),
            "ana@x.org\tAna\tMüller\nbo@x.org;Bo Li".into(),
            "Etunimi;Sukunimi;Osoite\nAna;Müller;ana@x.org\nBo;Li;bo@x.org".into(),
        ] {
            let shown = String::from_utf8_lossy(&file).into_owned();
            assert_eq!(labels(file).unwrap(), ["Ana Müller (ana@x.org)", "Bo Li (bo@x.org)"], "{shown}");
        }
    }

    #[test]
    fn canvas_rows_that_are_nobody_are_left_out() {
        let file = "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n\
            \"Li, Bo\",12,007,bli,A,\n\"Student, Test\",99,,a1b2,A,\n";
        assert_eq!(labels(file).unwrap(), ["Li, Bo (bli)"]);
        assert_eq!(labels("Li, Bo\nليلى\nAna Silva, 20231").unwrap(), ["Li, Bo", "ليلى", "Ana Silva (20231)"]);
    }

    #[test]
    fn two_people_are_never_merged() {
        assert!(labels("Bo Li\nAna\n\nbo li").unwrap_err().starts_with("lines 1 and 4 are both"));
        assert!(labels("Name,Email\nAna,a@x.org\nBo,a@x.org").unwrap_err().starts_with("lines 2 and 3 are both"));
        assert!(labels("Name,Email\nLi, Bo,a@x.org").unwrap_err().starts_with("line 2 has more cells"));
    }

    #[test]
    fn a_second_export_finds_those_who_are_there() {
        let first = read(b"Name,Email\nBo Li,bo@x.org", &[]).unwrap().members;
        let second = read(b"Username,Email\nbli,BO@x.org", &first).unwrap().members;
        assert_eq!((second[0].label(), &second[0].logins), ("Bo Li (bo@x.org)".to_owned(), &vec!["bli".to_owned()]));
    }
}
