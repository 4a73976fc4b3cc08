//! A version of a problem as one zip, to send from one problem store to another.

use std::io::{self, Cursor};
use std::path::Path;

use anyhow::{Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::service::course::problem_store::{Files, ProblemStore, Version};

pub fn name(version: &Version) -> String {
    format!("problem-{}", version.hash)
}

pub fn pack(problem_store: &ProblemStore, version: &Version) -> Result<Vec<u8>> {
    ensure!(problem_store.holds(version), "the server no longer has version {} of {}", version.hash, version.id);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in problem_store.files(version)?.opened() {
        zip.start_file(name, SimpleFileOptions::default().large_file(true))?;
        io::copy(&mut content?, &mut zip)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn unpack(problem_store: &ProblemStore, version: &Version, bundle: &[u8]) -> Result<()> {
    ensure!(Path::new(&version.id).file_name() == Some(version.id.as_ref()), "`{}` is no problem's id", version.id);
    let temp_dir = problem_store.temp_dir()?;
    ZipArchive::new(Cursor::new(bundle))?.extract(temp_dir.path())?;
    let found = problem_store.put(&version.id, &Files::under(temp_dir.path())?)?;
    ensure!(found == *version, "the bundle of {} does not match its hash", version.id);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::Engine;
    use crate::problem::Course;

    #[test]
    fn a_bundle_arrives_whole_and_only_under_its_own_hash() {
        let scratch = tempfile::tempdir().unwrap();
        let [here, there] =
            ["a", "b"].map(|name| ProblemStore::open(scratch.path().join(name), Engine::new(None)).unwrap());
        let version = here.put("mex", &Files::of(&Course::bundled().folder("mex").unwrap()).unwrap()).unwrap();
        let bundle = pack(&here, &version).unwrap();
        for other in
            [Version { hash: "0".repeat(32), ..version.clone() }, Version { id: "../mex".into(), ..version.clone() }]
        {
            assert!(unpack(&there, &other, &bundle).is_err());
        }
        unpack(&there, &version, &bundle).unwrap();
        assert!(there.holds(&version));
    }
}
