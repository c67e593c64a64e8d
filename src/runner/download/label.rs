//! Reads the names that Moodle and Canvas give to the files and folders of a download.
//!
//! ```text
//! Ana Pop_101_assignsubmission_file/          Moodle 4.1 and later
//! Ana Pop_101_assignsubmission_file_/         Moodle 3.1 to 4.0
//! Ana Pop_101_assignsubmission_file_main.c    Moodle without folders
//! Ana Pop_101_assignsubmission_onlinetext/    text that was typed into Moodle
//! popana_LATE_101_5550_main.c                 Canvas: the user's id, and then the file's id
//! popana_101_text.html, popana_101_link.html  text or a link that was typed into Canvas
//! anon_x7Gq2_5550_main.c                      Canvas, with anonymous grading
//! ```
//!
//! These names come from `mod/assign/classes/downloader.php` in Moodle, and from
//! `lib/content_zipper.rb` in Canvas. Neither site translates the fixed words.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::runner) enum Site {
    Moodle,
    Canvas,
}

/// A student, or a group of students, as a course site names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::runner) struct Student {
    pub(in crate::runner) site: Site,
    pub(in crate::runner) name: String,
    /// The site's id for the student or the group. Moodle's default group has an empty id.
    pub(in crate::runner) id: String,
    pub(in crate::runner) is_late: bool,
}

/// What the name of one file or folder says.
#[derive(Debug)]
pub(super) struct Label {
    pub(super) student: Student,
    /// The student's own name for the file. It is `None` for typed text, which is not a program.
    pub(super) file: Option<String>,
    /// Canvas's id for the file. A later upload has a higher id.
    pub(super) file_id: u64,
}

impl Label {
    pub(super) fn moodle(text: &str) -> Option<Self> {
        let (who, what) = text.split_once("_assignsubmission_")?;
        let numbered = who.rsplit_once('_').filter(|(_, id)| is_id(id));
        let (name, id) = numbered.unwrap_or((who, ""));
        let (plugin, file) = what.split_once('_').unwrap_or((what, ""));
        Some(Self {
            student: Student {
                site: Site::Moodle,
                name: name.to_owned(),
                id: id.to_owned(),
                is_late: false,
            },
            file: (plugin == "file").then(|| file.to_owned()),
            file_id: 0,
        })
    }

    pub(super) fn canvas(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split('_').collect();
        // A name can hold `_`, so try each word as the user's id.
        (1..words.len() - 1).find_map(|at| {
            let (name, id, rest) = (&words[..at], words[at], &words[at + 1..]);
            let is_anonymous = matches!(name, ["anon"] | ["LATE", "anon"]);
            let (file_id, file) = match rest {
                _ if !is_id(id) && !is_anonymous => return None,
                ["text.html" | "link.html"] => (0, None),
                [number, file @ ..] if is_id(number) && !file.is_empty() => {
                    (number.parse().ok()?, Some(file.join("_")))
                }
                _ => return None,
            };
            let (name, is_late) = match name {
                _ if is_anonymous => (format!("anon_{id}"), name.len() > 1),
                [name @ .., "LATE" | "late"] => (name.join("_"), true),
                _ => (name.join("_"), false),
            };
            let student = Student {
                site: Site::Canvas,
                id: if is_anonymous { &name } else { id }.to_owned(),
                name,
                is_late,
            };
            Some(Self {
                student,
                file,
                file_id,
            })
        })
    }
}

fn is_id(word: &str) -> bool {
    !word.is_empty() && !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_gives_the_student_and_the_file() {
        for (text, expected) in [
            ("Ana Pop_7_assignsubmission_file", "Ana Pop|7|false|"),
            ("Ana Pop_7_assignsubmission_file_", "Ana Pop|7|false|"),
            (
                "A-Ana_7_assignsubmission_file_a_1_2_b.c",
                "A-Ana|7|false|a_1_2_b.c",
            ),
            (
                "Ana_7_assignsubmission_onlinetext_onlinetext.html",
                "Ana|7|false|no file",
            ),
            (
                "Default group_assignsubmission_file",
                "Default group||false|",
            ),
            ("popana_7_90_a_1_2_b.c", "popana|7|false|a_1_2_b.c"),
            ("pop_ana2_LATE_7_90_a.c", "pop_ana2|7|true|a.c"),
            ("pop--ana_late_7_90_a.c", "pop--ana|7|true|a.c"),
            ("popana_7_link.html", "popana|7|false|no file"),
            ("_7_90_a.c", "|7|false|a.c"),
            ("LATE_anon_x7Gq2_90_a.c", "anon_x7Gq2|anon_x7Gq2|true|a.c"),
            ("hw_2026_01_ana.c", ""),
            ("ana_7_90", ""),
            ("ana.c", ""),
        ] {
            let label = Label::moodle(text).or_else(|| Label::canvas(text));
            let shown = label.map(|Label { student, file, .. }| {
                let file = file.as_deref().unwrap_or("no file");
                format!("{}|{}|{}|{file}", student.name, student.id, student.is_late)
            });
            assert_eq!(shown.unwrap_or_default(), expected, "{text}");
        }
    }
}
