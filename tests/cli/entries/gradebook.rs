//! `--gradebook`: the layouts of grade sheets, matching students, and keeping the teacher's marks.

use std::fs;

use super::{course, grade, solution, zip};
use crate::support::{Scratch, assert_contains, cli, example};

const WORKSHEET: &str = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,\
    Last modified (submission),Last modified (grade),Feedback comments\n";

/// Makes a course in which each of `uploads`, a path in the download, is a right program.
fn class(uploads: &[&str]) -> Scratch {
    let scratch = course();
    let files = Vec::from_iter(uploads.iter().map(|path| (path, solution(path))));
    scratch.write("class.zip", zip(&files));
    scratch
}

/// Checks the filled sheet, and returns the messages. In `template`, `{old|new}` marks a change.
#[track_caller]
fn check(scratch: &Scratch, flags: &str, template: &str) -> String {
    let side = |wanted: usize| -> String {
        let parts = template.split(['{', '|', '}']).enumerate();
        let kept = parts.filter(|(index, _)| index % 3 == 0 || index % 3 == wanted);
        kept.map(|(_, part)| part).collect()
    };
    scratch.write("in.csv", side(1));
    let flags = format!("--entries class.zip --gradebook in.csv out.csv {flags}");
    let messages = grade(scratch, &flags).exits(0).stderr;
    assert_eq!(scratch.read("out.csv"), side(2));
    messages
}

#[test]
fn a_worksheet_is_read_in_any_language_and_with_any_columns() {
    let scratch = class(&["Ana Pop_7_assignsubmission_file/a.sh"]);
    for template in [
        "Identificador,Nome completo,Número,Status,Nota,Nota máxima,Nota pode ser alterada,\
         Última modificação (envio),Texto online,Última modificação (nota),Comentários de feedback\n\
         Participante 7,Ana Pop,2026,Enviado,{|\"10,00\"},\"10,00\",Sim,-,{=1+1|\"'=1+1\"},-,{|\"Passed 2 of 2 tests.\"}\n",
        // The teacher has moved the columns, and added a row.
        "Grade,Identifier,Feedback comments,Maximum grade,Full name,Notes\n\
         {|5.00},Participant 7,{|\"Passed 2 of 2 tests.\"},5,Ana Pop,\n,Participant 8,,5,Bia,\n=A2,Total,,,,\n",
        // Anonymous marking, with a workflow and no feedback.
        "ID;Status;Bewertung;Bestwertung;Workflow;Änderbar;Geändert (Abgabe);Geändert (Bewertung)\r\n\
         Teilnehmer/in7;Abgegeben;{|5,00};5,00;Offen;Ja;-;-\r\n",
    ] {
        check(&scratch, "", template);
    }
}

#[test]
fn a_group_submission_marks_every_member_and_not_the_owner_of_its_number() {
    let scratch = class(&["Team 3_3_assignsubmission_file/a.sh"]);
    let template = "Identifier,Full name,Status,Group,Grade,Maximum grade\n\
        Participant 1,Ana,Submitted,Team 3,{|10.00},10.00\n\
        Participant 2,Bia,Submitted,Team 3,{|10.00},10.00\n\
        Participant 3,Cid,No submission,Team B,,10.00\n";
    check(&scratch, "", template);
    let moved = "Identifier,Full name,Grade,Maximum grade,Group\n\
        Participant 1,Ana,{|10.00},10,Team 3\nParticipant 3,Cid,,10,Team B\n";
    check(&scratch, "", moved);

    let without_groups = "Identifier,Full name,Grade,Maximum grade\nParticipant 3,Cid,,10\n";
    scratch.write("in.csv", without_groups);
    grade(&scratch, "--entries class.zip --gradebook in.csv out.csv")
        .refuses(&["no entry belongs"]);
}

#[test]
fn a_marker_who_hands_in_a_program_is_not_a_group() {
    let scratch = class(&["Ana Pop_7_assignsubmission_file/a.sh"]);
    let template = "Identifier,Full name,Status,Marker,Grade,Maximum grade\n\
        Participant 7,Ana Pop,Submitted,,{|\"4,00\"},\"10,00\"\n\
        Participant 8,Bia,No submission,Ana Pop,,\"10,00\"\n\
        Participant 9,Bia,No submission,,,\"10,00\"\n";
    let messages = check(&scratch, "--gradebook-max 4", template);
    assert_contains(&messages, &["no single entry: Bia (8); Bia (9)\n"]);
}

#[test]
fn a_name_is_matched_only_if_it_fits_exactly_one_row() {
    let names = [
        "pop_ana.sh",
        "Bia Lee.sh",
        "Jose Sa.sh",
        "Dan.sh",
        "eva@x.edu.sh",
    ];
    let scratch = class(&names);
    let template = "First name,Last name,Email address,Assignment: Life (Real),\
        Assignment: Life (Percentage),Assignment: Life (Feedback),Course total (Real)\n\
        Ana,Pop,a@x.edu,{-|30.00},-,{|\"Passed 2 of 2 tests.\"},-\n\
        Bia,Lee,b@x.edu,-,-,,-\nBia,Lee,c@x.edu,-,-,,-\nJosé,Sá,j@x.edu,-,-,,-\nDan,Wu,d@x.edu,-,-,,-\n\
        Eva,Ito,eva@x.edu,{-|30.00},-,Good work,-\n";
    let messages = check(&scratch, "--gradebook-max 30", template);
    let lists = [
        ": Bia Lee; Dan; Jose Sa\n",
        ": Bia Lee; Bia Lee; José Sá; Dan Wu\n",
    ];
    assert_contains(&messages, &lists);
    grade(&scratch, "--entries class.zip --gradebook in.csv out.csv").refuses(&["--gradebook-max"]);
}

#[test]
fn one_of_several_canvas_assignments_must_be_named() {
    let scratch = class(&["popana_7_90_a.sh", "leebia_8_91_a.sh"]);
    let template = "LastName;FirstName;ID;Section;Quiz (1);Life (part 2) (2);Final Score\n\
        \x20   Points Possible;;;;5,00;1.000,00;(somente leitura)\n\
        Pop;Ana;7;A;4,00;{|1000,00};80,00\nLee;Bia;8;A;;EX;\n";
    for column in ["'life (part 2)'", "2 --gradebook-overwrite"] {
        check(&scratch, &format!("--gradebook-column {column}"), template);
    }
    grade(&scratch, "--entries class.zip --gradebook in.csv out.csv")
        .refuses(&["--gradebook-column one of `Quiz (1)`, `Life (part 2) (2)`"]);
    let flags = "--entries class.zip --gradebook in.csv out.csv --gradebook-column ID";
    grade(&scratch, flags).refuses(&["cannot hold their marks"]);
}

#[test]
fn earlier_marks_are_kept_or_listed() {
    let scratch = class(&["Ana.sh", "Bia.sh"]);
    let locked = "Participant 2,Bia,Submitted,,10,No,-,-,\n";
    let template = format!("{WORKSHEET}Participant 1,Ana,Graded,7,10,Yes,-,-,- neat\n{locked}");
    let messages = check(&scratch, "", &template);
    assert_contains(&messages, &["no --gradebook-overwrite: Ana; Bia\n"]);

    scratch.write("out.csv", template.replace(",,10", ",3,10"));
    let template = (template.replace(",7,", ",{7|10.00},"))
        .replace("- neat", "{- neat|\"Passed 2 of 2 tests.\"}");
    let messages = check(&scratch, "--gradebook-overwrite", &template);
    let lists = [
        "from in.csv that were replaced: Ana (was 7)\n",
        "earlier out.csv that were replaced: Ana (was 7); Bia (was 3)\n",
    ];
    assert_contains(&messages, &lists);
}

#[test]
fn mistakes_are_refused_before_any_entry_runs() {
    let scratch = course();
    let row = "Participant 1,Ana,Submitted,,10,Yes,-,-,\n";
    let good = &format!("{WORKSHEET}{row}");
    for (sheet, flags, error) in [
        (good, "./in.csv", "would destroy the input"),
        (good, "out.csv -o in.csv", "would destroy the input"),
        (good, "out.csv -o ./out.csv", "would both write"),
        (good, "out.xlsx", "ends in .csv"),
        (good, "out.csv --gradebook-max 11", "above the maximum"),
        (&good.replace("Ana", "Bia"), "out.csv", "no entry belongs"),
        (
            &good.replace("10", "\"Bad\nGood\""),
            "out.csv",
            "graded on a scale",
        ),
        (&good.replace("Ana", "\"Ana"), "out.csv", "in.csv:2:1"),
        (&good.replace("Ana", "Ana,,P"), "out.csv", "more cells"),
        (&"a,b\nAna,2".to_owned(), "out.csv", "expected Moodle's"),
        (&String::new(), "out.csv", "expected a row of headings"),
    ] {
        scratch.write("in.csv", sheet);
        grade(
            &scratch,
            &format!("--entry 'Ana=touch ran' --gradebook in.csv {flags}"),
        )
        .refuses(&[error]);
        assert_eq!(scratch.names(), ["in.csv", "tests"]);
    }
}

#[test]
fn a_contest_gives_shared_places_and_only_canvas_takes_the_bonus() {
    let scratch = Scratch::new();
    let map = example("rescue/example.txt");
    fs::copy(example("rescue/example.plan"), scratch.path("plan")).unwrap();
    let canvas = "Student,ID,Section,Rescue (5)\nPoints Possible,,,10.00\nd,4,A,\n";
    let moodle = format!("{WORKSHEET}Participant 4,d,Submitted,,10.00,Yes,-,-,\n");
    let feedback =
        "Solved 1 of 1 map. Score 89, place 1 of 3. Special round: +10, which makes 110%.";
    for (sheet, expected) in [
        (canvas, "d,4,A,11.00\n"),
        (
            &moodle,
            &format!("d,Submitted,10.00,10.00,Yes,-,-,\"{feedback}\"\n"),
        ),
    ] {
        scratch.write("in.csv", sheet);
        let run = cli!(
            "rescue rank --map @ --special @ -o ranking.csv --wrap cat --entry a=/dev/null b=/dev/null d=plan --gradebook in.csv -",
            map,
            map
        );
        let filled = run.folder(&scratch.path("")).answer();
        assert!(
            filled.starts_with(&sheet[..20]) && filled.ends_with(expected),
            "{filled}"
        );
        assert_contains(
            &scratch.read("ranking.csv"),
            &["\n1,d,110,", "\n2,a,0,", "\n2,b,0,"],
        );
    }
}
