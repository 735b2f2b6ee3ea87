"""Lays out the static site: `build_site.py SOURCES MODULE SITE`.

The files of SOURCES/page and the module go into a folder that is named for their contents, so that
no cache can mix the files of two builds. Those of SOURCES/app keep their addresses in every build.
"""

import hashlib
import json
import shutil
import sys
from pathlib import Path

# These are loaded only when their view is first shown.
LAZY_FOLDER = "proofs/"


def read_page(page: Path, module: Path) -> dict[str, bytes]:
    paths = sorted(
        path for path in page.rglob("*") if path.is_file() and not path.name.endswith(".d.ts")
    )
    return {path.relative_to(page).as_posix(): path.read_bytes() for path in paths} | {
        module.name: module.read_bytes()
    }


def name_folder(files: dict[str, bytes]) -> str:
    return "build-" + hashlib.sha256(repr(files).encode()).hexdigest()[:12]


def fill_in_html(html: str, folder: str, names: list[str]) -> bytes:
    """Points the HTML at the folder, and has it ask for all its scripts at once."""
    scripts = [name for name in names if name.endswith(".js") and not name.startswith(LAZY_FOLDER)]
    preloads = "\n".join(f'<link rel="modulepreload" href="@FOLDER@/{name}">' for name in scripts)
    return html.replace("<!-- @PRELOADS@ -->", preloads).replace("@FOLDER@", folder).encode()


def build_site(sources: Path, module: Path, site: Path) -> None:
    files = read_page(sources / "page", module)
    folder = name_folder(files)
    files["page.html"] = fill_in_html(files["page.html"].decode(), folder, list(files))
    for earlier in site.glob("build-*"):
        shutil.rmtree(earlier)
    shutil.copytree(sources / "app", site, dirs_exist_ok=True)
    for name, contents in files.items():
        path = site / folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    (site / "index.html").write_bytes(files["page.html"])
    (site / "build.json").write_text(
        json.dumps({"folder": folder, "files": list(files)}) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    build_site(*map(Path, sys.argv[1:]))
