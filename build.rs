//! Says whether the target can have the Linux sandbox, and rebuilds when an embedded folder changes.

fn main() {
    for folder in ["problems", "languages", "locales", "src/author/templates", "web/dist"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let target = |fact: &str| std::env::var(format!("CARGO_CFG_TARGET_{fact}")).unwrap_or_default();
    println!("cargo::rustc-check-cfg=cfg(confined)");
    if target("OS") == "linux" && ["x86_64", "aarch64"].contains(&target("ARCH").as_str()) {
        println!("cargo::rustc-cfg=confined");
    }
}
