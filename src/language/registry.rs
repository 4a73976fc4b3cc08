//! Every language that this process knows: the built-in ones, then an operator's files, then the bundled files.

use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::{Language, c, cpp, data, go, java, javascript, python, rust};

static BUILT_IN: [Language; 7] =
    [Language::PYTHON, Language::C, Language::CPP, Language::RUST, Language::JAVA, Language::JAVASCRIPT, Language::GO];
static FROM_FILES: OnceLock<Vec<Language>> = OnceLock::new();

/// Adds the languages whose files are in a folder. It must come before any language is looked up.
pub fn add_folder(folder: &Path) -> Result<(), String> {
    // The service stores `text` for a submission that is no program.
    let is_reserved = |id: &str| id == "text" || built_in(id).is_some();
    let mut languages: Vec<_> = data::read_folder(folder, is_reserved)?.into_iter().map(Language).collect();
    let bundled: Vec<_> = data::bundled().map(Language).filter(|bundled| !languages.contains(bundled)).collect();
    languages.extend(bundled);
    FROM_FILES.set(languages).map_err(|_| "the languages are already in use".to_owned())
}

/// The built-in language whose toolchain has this program.
pub(super) fn owner_of(program: &str) -> Option<Language> {
    BUILT_IN.into_iter().find(|language| language.spec().commands.contains(&program))
}

pub(super) fn built_in(id: &str) -> Option<Language> {
    BUILT_IN.into_iter().find(|language| language.id() == id)
}

/// That of a starter, where the problem suggests none.
impl Default for Language {
    fn default() -> Self {
        Self::PYTHON
    }
}

impl Language {
    // No other module can name a language, so all that is about one stays here.
    pub(super) const PYTHON: Self = Self(&python::SPEC);
    pub(super) const C: Self = Self(&c::SPEC);
    pub(super) const CPP: Self = Self(&cpp::SPEC);
    pub(super) const RUST: Self = Self(&rust::SPEC);
    pub(super) const JAVA: Self = Self(&java::SPEC);
    pub(super) const JAVASCRIPT: Self = Self(&javascript::SPEC);
    pub(super) const GO: Self = Self(&go::SPEC);

    /// The bundled files are parsed only when the iterator reaches them.
    pub fn all() -> impl Iterator<Item = Self> {
        let from_files = || FROM_FILES.get_or_init(|| data::bundled().map(Self).collect());
        BUILT_IN.iter().chain(std::iter::once_with(from_files).flatten()).copied()
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|language| language.id().eq_ignore_ascii_case(id))
    }

    /// A language whose file has been removed keeps its id, and counts as not installed.
    pub fn from_stored_id(id: &str) -> Self {
        static REMOVED: Mutex<Vec<Language>> = Mutex::new(Vec::new());
        Self::from_id(id).unwrap_or_else(|| {
            let mut removed = REMOVED.lock().unwrap_or_else(PoisonError::into_inner);
            removed.iter().copied().find(|language| language.id() == id).unwrap_or_else(|| {
                removed.push(Self(data::removed(id)));
                removed[removed.len() - 1]
            })
        })
    }

    /// The first with the file's extension, in any letter case.
    pub fn of_file(name: impl AsRef<Path>) -> Option<Self> {
        Self::all().find(|language| language.has_file(name.as_ref()))
    }

    /// One for each built-in language, for a message that must stay short.
    pub fn usual_extensions() -> Vec<&'static str> {
        BUILT_IN.map(Self::extension).into()
    }

    pub fn has_file(self, name: impl AsRef<Path>) -> bool {
        let extension = name.as_ref().extension().unwrap_or_default();
        self.spec().extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
    }

    pub fn is_built_in(self) -> bool {
        self.built_in_position().is_some()
    }

    /// Among sources in several languages, only those of the lowest rank can be the program.
    pub fn rank(self) -> u8 {
        u8::from(!self.is_built_in()) + u8::from(self.recipe().is_auxiliary())
    }

    /// Whether a file such as `build.sh` or `schema.sql` is named as no solution would be.
    pub fn is_helper_script(name: impl AsRef<Path>) -> bool {
        const STEMS: [&str; 10] =
            ["build", "clean", "compile", "dump", "install", "make", "run", "schema", "setup", "test"];
        let stem = name.as_ref().file_stem().unwrap_or_default();
        STEMS.iter().any(|known| stem.eq_ignore_ascii_case(known))
            && Self::of_file(&name).is_some_and(|language| language.recipe().is_auxiliary())
    }

    pub(super) fn built_in_position(self) -> Option<usize> {
        BUILT_IN.iter().position(|language| *language == self)
    }
}
