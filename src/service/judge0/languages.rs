//! Judge0's languages. Its ids for several versions of one all mean the one toolchain here.

use crate::language::Language;

pub struct Judge0Language {
    pub ids: &'static [i64],
    /// Ours.
    id: &'static str,
    pub source_file: &'static str,
    /// Without a compile step, a syntax error is an error of the run.
    pub is_compiled: bool,
}

pub const SQLITE: i64 = 82;
/// Its `additional_files` hold a script `run`, and perhaps a script `compile`.
pub const MULTI_FILE: i64 = 89;

const fn row(ids: &'static [i64], id: &'static str, source_file: &'static str, is_compiled: bool) -> Judge0Language {
    Judge0Language { ids, id, source_file, is_compiled }
}

pub const LANGUAGES: [Judge0Language; 19] = [
    row(&[46], "bash", "script.sh", false),
    row(&[48, 49, 50, 75, 103, 104, 110], "c", "main.c", true),
    row(&[52, 53, 54, 76, 105], "cpp", "main.cpp", true),
    row(&[60, 95, 106, 107], "go", "main.go", true),
    row(&[62, 91], "java", "Main.java", true),
    row(&[63, 93, 97, 102], "javascript", "script.js", false),
    row(&[71, 92, 100, 109, 113], "python", "script.py", false),
    row(&[73, 108], "rust", "main.rs", true),
    row(&[51], "csharp", "Main.cs", true),
    row(&[61], "haskell", "main.hs", true),
    row(&[64], "lua", "script.lua", true),
    row(&[67], "pascal", "main.pas", true),
    row(&[68, 98], "php", "script.php", false),
    row(&[72], "ruby", "script.rb", false),
    row(&[74, 94, 101], "typescript", "script.ts", true),
    row(&[78, 111], "kotlin", "Main.kt", true),
    row(&[80, 99], "r", "script.r", false),
    row(&[SQLITE], "sql", "script.sql", false),
    row(&[MULTI_FILE], "bash", "script.sh", true),
];

impl Judge0Language {
    pub fn find(id: i64) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.ids.contains(&id))
    }

    pub fn ours(&self) -> Option<Language> {
        Language::from_id(self.id)
    }
}
