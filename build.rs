//! Rebuilds the binary when a folder that it embeds changes.

fn main() {
    for folder in ["problems", "locales", "src/author/templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
