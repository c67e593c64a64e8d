//! Tells what a student's file is for, mostly from its name.

use std::path::Path;

/// How a language writes its comments and strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Syntax {
    /// `//` and `/* */`. Single quotes hold one character.
    C,
    /// Like C, but block comments can hold block comments.
    Rust,
    /// Like C, but single quotes hold a string.
    JavaScript,
    /// `#` anywhere, and strings in triple quotes.
    Python,
    /// `#` at the start of a word.
    Shell,
}

const SOURCES: &[(&str, Syntax)] = &[
    ("c cc cpp cxx h hh hpp cs d go java", Syntax::C),
    ("rs kt scala swift", Syntax::Rust),
    ("js mjs ts php", Syntax::JavaScript),
    ("py jl", Syntax::Python),
    ("sh bash pl rb", Syntax::Shell),
];
const ARCHIVES: &str = "zip rar 7z tar gz tgz xz txz bz2";
const DOCUMENTS: &str =
    "pdf doc docx odt rtf md tex ppt pptx xls xlsx ods png jpg jpeg gif htm html csv json";
const MAKEFILES: [&str; 3] = ["Makefile", "makefile", "GNUmakefile"];
/// The files and folders of Git, of file managers, of editors and of compilers' caches.
const CLUTTER: &[&str] = &[
    ".DS_Store",
    ".git",
    ".idea",
    ".ipynb_checkpoints",
    ".history",
    ".vs",
    ".vscode",
    "CMakeFiles",
    "Thumbs.db",
    "__MACOSX",
    "__pycache__",
    "desktop.ini",
];
/// The folders of a Python virtual environment.
const ENVIRONMENT: &[&str] = &[
    "bin", "include", "lib", "lib64", "Include", "Lib", "Scripts",
];

/// Whether `path` ends in one of `extensions`, which are separated by spaces. Case is ignored.
pub(in crate::runner) fn has_extension(path: &Path, extensions: &str) -> bool {
    let found = path.extension().unwrap_or_default();
    (extensions.split(' ')).any(|wanted| found.eq_ignore_ascii_case(wanted))
}

/// Returns the syntax of a source file, or `None` for any other file.
pub(super) fn syntax(path: &Path) -> Option<Syntax> {
    let language = SOURCES.iter().find(|kind| has_extension(path, kind.0));
    language.map(|&(_, syntax)| syntax)
}

pub(in crate::runner) fn is_archive(path: &Path) -> bool {
    has_extension(path, ARCHIVES)
}

/// Whether the file is for people to read, such as a report or a spreadsheet.
pub(in crate::runner) fn is_document(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    has_extension(path, DOCUMENTS) || stem.eq_ignore_ascii_case("readme")
}

pub(in crate::runner) fn is_makefile(path: &Path) -> bool {
    MAKEFILES.iter().any(|name| path.ends_with(name))
}

/// Whether a tool left this file or folder among the sources. `exists` tells whether the submission
/// has a path, which is needed because some build folders can have any name.
pub(in crate::runner) fn is_clutter(path: &Path, exists: impl Fn(&Path) -> bool) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let holds = |inner: &str| exists(&path.join(inner));
    let is_beside = |other: &str| exists(&path.with_file_name(other));
    CLUTTER.contains(&&*name)
        || name.starts_with("._")
        || name.starts_with("cmake-build-")
        || holds("CACHEDIR.TAG")
        || holds("CMakeCache.txt") && !holds("CMakeLists.txt")
        // The Makefile that CMake writes is full of paths on the student's computer.
        || name == "Makefile" && is_beside("CMakeCache.txt")
        || ENVIRONMENT.contains(&&*name) && is_beside("pyvenv.cfg")
}
