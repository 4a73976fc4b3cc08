//! Libraries of headers, such as `boost`, found by their path under an `include` folder.

use std::path::{Path, PathBuf};

use crate::language::packages::listed_in;
use crate::language::{MissingPackage, Packages, Toolchain, host};

const SYSTEM_FOLDERS: [&str; 3] = ["/usr/local/include", "/opt/homebrew/include", "/usr/include"];
pub const CATCH2: &str = "catch2/catch.hpp";
pub const CATCH3: &str = "catch2/catch_all.hpp";
pub const CATCH3_ARCHIVE: &str = "libCatch2.a";
pub const CATCH3_SHARED: &str = "libCatch2.so";

pub fn find(toolchain: &Toolchain, names: &[String]) -> Result<Packages, MissingPackage> {
    let mut folders = [listed_in("CPATH"), listed_in("CPLUS_INCLUDE_PATH")].concat();
    folders.extend(host::beside(Path::new(&toolchain.programs["compiler"]), &["include"]));
    folders.extend(SYSTEM_FOLDERS.map(PathBuf::from));
    let mut packages = Packages::default();
    for name in names {
        let folder = folders.iter().find(|folder| folder.join(name).exists()).ok_or_else(|| missing(name))?;
        let top = name.split('/').next().unwrap_or(name);
        packages.entries.insert(top.to_owned(), host::real(&folder.join(top)));
        if name == CATCH3 {
            let machine = format!("lib/{}-linux-gnu", std::env::consts::ARCH);
            let folders = ["lib", "lib64", &machine].map(|lib| host::real(&folder.join("..").join(lib)));
            let found = [CATCH3_ARCHIVE, CATCH3_SHARED]
                .into_iter()
                .find_map(|file| Some((file, folders.iter().find(|folder| folder.join(file).is_file())?)));
            let (file, folder) = found.ok_or_else(|| missing(name))?;
            packages.entries.insert(file.to_owned(), folder.join(file));
            packages.trees.extend((file == CATCH3_SHARED).then(|| folder.clone()));
        }
    }
    Ok(packages)
}

fn missing(name: &str) -> MissingPackage {
    let install = match name {
        CATCH2 => "apt install catch2, where that is version 2; or put catch.hpp beside the suite".to_owned(),
        CATCH3 => "apt install catch2, where that is version 3; or add its headers' folder to CPATH".to_owned(),
        _ => format!("apt install lib{name}-dev, or add its headers' folder to CPATH"),
    };
    MissingPackage { name: name.to_owned(), install }
}
