//! Marking as the course does: `--wrap`, `--weight`, and `--build` in place of a Makefile.

use serde_json::{Value, json};

use super::{SOLVE, by_name, course, grade, script, solution, zip};
use crate::support::Scratch;

fn marks(scratch: &Scratch, flags: &str) -> Value {
    by_name(&grade(scratch, &format!("{flags} --json")).json(), "/mark")
}

#[test]
fn a_wrapper_starts_each_run_and_changing_it_repeats_kept_runs() {
    let scratch = course();
    script(
        &scratch,
        "class/ana",
        &format!("test \"$KEY\" = 'a b' && {SOLVE}"),
    );
    script(
        &scratch,
        "my tools/wrap",
        r#"export KEY="$1"; shift; exec "$@""#,
    );
    let flags = "--entries class --allow 'my tools'";
    let wrap = r#"--wrap "'./my tools/wrap' 'a b'""#;
    assert_eq!(marks(&scratch, &format!("{flags} --keep kept"))["ana"], 0.0);
    assert_eq!(
        marks(&scratch, &format!("{flags} --keep kept {wrap}"))["ana"],
        100.0
    );
    for missing in ["no-such-tool", "./no-such-tool"] {
        grade(&scratch, &format!("{flags} --wrap {missing}")).refuses(&["has no program"]);
    }
}

#[test]
fn tests_count_by_their_weights() {
    let scratch = course();
    scratch.write("tests/more/b2.in", "1\n1 1\n0\nX\n");
    scratch.write("tests/more/b2.ref", "X\n\n");
    script(&scratch, "ana", SOLVE);
    for (weights, mark) in [
        ("", 66.67),
        ("--weight 'b*=2'", 60.0),
        ("--weight '*=0' --weight a=0.5 --weight 'more/*=1.5'", 25.0),
    ] {
        assert_eq!(
            marks(&scratch, &format!("--entry ana=./ana {weights}"))["ana"],
            mark
        );
    }
    for (weight, error) in [
        ("c=1", "fits no test"),
        ("*=0", "weight 0"),
        ("a=-1", "from 0"),
    ] {
        grade(&scratch, &format!("--entry ana=./ana --weight {weight}")).refuses(&[error]);
    }
}

#[test]
fn the_teachers_build_replaces_a_makefile() {
    let scratch = course();
    scratch.write(
        "class/ana/Makefile",
        "build:\n    spaces instead of a tab\n",
    );
    scratch.write("class/ana/source", solution(1));
    let zipped = [
        ("report.pdf", ""),
        ("a/Makefile", ""),
        ("a/source", &solution(2)),
    ];
    scratch.write("class/bia.zip", zip(&zipped));
    let flags = "--entries class --build 'cp source life; chmod +x life'";
    assert_eq!(
        marks(&scratch, flags),
        json!({ "ana": 100.0, "bia": 100.0 })
    );
}

#[test]
#[ignore = "needs a C compiler, make and valgrind"]
fn real_c_projects_are_marked_as_the_course_marks_them() {
    let program = |end: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) {{\n\
             FILE *out = fopen(words[2], \"w\"); fputs(\"X\\n\\n+\\n\\n\", out); {end} }}\n"
        )
    };
    let (right, scratch) = (&*program(""), course());
    let clion = [
        ("tema/main.c", right),
        ("tema/CMakeLists.txt", ""),
        (
            "tema/cmake-build-debug/CMakeFiles/3.28/CompilerIdC/CMakeCCompilerId.c",
            right,
        ),
    ];
    scratch.write("class/clion.zip", zip(&clion));
    scratch.write(
        "class/frees.c",
        program("char *volatile p = malloc(9); free(p); free(p);"),
    );
    scratch.write("class/spaces/Makefile", "build:\n    cc main.c -o life\n");
    scratch.write("class/spaces/main.c", right);
    scratch.write("class/nested/Makefile", "life:\n\tcc src/main.c -o life\n");
    scratch.write("class/nested/src/main.c", right);
    assert_eq!(
        marks(&scratch, "--entries class"),
        json!({ "clion": 100.0, "frees": 0.0, "spaces": 0.0, "nested": 100.0 })
    );
    assert_eq!(
        marks(
            &scratch,
            "--entries class --wrap 'valgrind -q' --build 'cc *.c -o life'"
        ),
        json!({ "clion": 100.0, "frees": 100.0, "spaces": 100.0, "nested": 100.0 })
    );
}
