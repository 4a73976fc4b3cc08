"""Prints as JSON where the named distributions lie, with all that they need. It runs on the host."""

import sys

if not sys.path[0]:
    del sys.path[0]

import importlib  # noqa: E402
import json  # noqa: E402
import os  # noqa: E402
import re  # noqa: E402
from importlib import metadata  # noqa: E402


def plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def top_level(distribution: metadata.Distribution) -> "set[str]":
    """The files and folders that it has put straight into its site directory."""
    root = str(distribution.locate_file(""))
    names = {file.parts[0] for file in distribution.files or ()}
    modules = set((distribution.read_text("top_level.txt") or "").split())
    own = plain(distribution.metadata["Name"])
    for entry in os.listdir(root):
        if entry.split(".")[0] in modules or (entry.endswith("-info") and plain(re.split(r"-\d", entry)[0]) == own):
            names.add(entry)
    names.add(own.replace("-", "_"))
    return {name for name in names - {"..", "__pycache__"} if os.path.exists(os.path.join(root, name))}


def main() -> None:
    installed: dict[str, metadata.Distribution] = {}
    for distribution in metadata.distributions():
        if distribution.read_text("METADATA") or distribution.read_text("PKG-INFO"):
            installed.setdefault(plain(distribution.metadata["Name"]), distribution)
    versions: dict[str, str] = {}
    entries: dict[str, str] = {}

    def add(name: str) -> None:
        if name in versions or name not in installed:
            return
        distribution = installed[name]
        versions[name] = distribution.version
        for entry in top_level(distribution):
            entries.setdefault(entry, str(distribution.locate_file(entry)))
        for requirement in distribution.requires or ():
            if "extra ==" not in requirement:
                add(plain(re.split(r"[^\w.-]", requirement)[0]))

    modules = []
    for wanted in sys.argv[1:]:
        name = plain(wanted)
        if name not in installed:
            name = next((other for other in installed if wanted in top_level(installed[other])), "")
        if not name:
            print(json.dumps({"missing": wanted, "python": sys.executable}))
            return
        add(name)
        stems = {re.sub(r"\.py$", "", entry) for entry in top_level(installed[name])}
        modules += sorted(stem for stem in stems if stem.isidentifier() and stem[0] != "_")

    # A system's packages often state no requirements, so what they import counts too.
    before, stdout, sys.stdout = set(sys.modules), sys.stdout, sys.stderr
    for module in modules[:]:
        try:
            importlib.import_module(module)
        except Exception:
            modules.remove(module)
    roots = {str(distribution.locate_file("")) for distribution in installed.values()}
    for module in set(sys.modules) - before:
        path = getattr(sys.modules[module], "__file__", None) or ""
        path = os.path.dirname(path) if os.path.basename(path) == "__init__.py" else path
        if os.path.dirname(path) in roots:
            entries.setdefault(os.path.basename(path), path)
    print(json.dumps({"versions": versions, "entries": entries, "trees": [], "modules": modules}), file=stdout)


main()
