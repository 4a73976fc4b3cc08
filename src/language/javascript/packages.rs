//! Modules from `NODE_PATH`, from npm's global folder, or from where the system keeps them.

use std::path::{Path, PathBuf};

use crate::language::packages::listed_in;
use crate::language::{MissingPackage, Packages, Toolchain, host};

pub const FOLDER: &str = "node_modules";
/// With it, Jest runs ES modules as most projects have it do. It is added where it exists.
pub const BABEL_PLUGIN: &str = "@babel/plugin-transform-modules-commonjs";
const SYSTEM_FOLDERS: [&str; 3] = ["/usr/local/lib/node_modules", "/usr/share/nodejs", "/usr/lib/nodejs"];

pub fn find(toolchain: &Toolchain, names: &[String]) -> Result<Packages, MissingPackage> {
    let global = host::find(&["npm"]).and_then(|npm| host::ask(&npm, &["root", "--global"]));
    let mut roots = listed_in("NODE_PATH");
    roots.extend(global.iter().map(|output| PathBuf::from(host::first_line(output))));
    roots.extend(host::beside(Path::new(&toolchain.programs["node"]), &["lib/node_modules"]));
    roots.extend(SYSTEM_FOLDERS.map(PathBuf::from));

    let mut packages = Packages::default();
    let mut add = |name: &str| {
        let manifest = |root: &PathBuf| std::fs::read(root.join(name).join("package.json")).ok();
        let (root, manifest) = roots.iter().find_map(|root| Some((root, manifest(root)?)))?;
        let manifest: serde_json::Value = serde_json::from_slice(&manifest).ok()?;
        packages.versions.insert(name.to_owned(), manifest["version"].as_str().unwrap_or_default().to_owned());
        packages.entries.insert(name.to_owned(), host::real(&root.join(name)));
        // What a module needs may lie beside it.
        packages.trees.push(host::real(root));
        Some(())
    };
    for name in names {
        add(name)
            .ok_or_else(|| MissingPackage { name: name.clone(), install: format!("npm install --global {name}") })?;
        if name == "jest" {
            add(BABEL_PLUGIN);
        }
    }
    packages.trees.sort();
    packages.trees.dedup();
    Ok(packages)
}
