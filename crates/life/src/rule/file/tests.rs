use super::*;

const HEADER: &str =
    "@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n";
const TREE: &str = "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\n";

/// Returns the next state of `cells[0]`, whose neighbours to the north, east, south and west follow.
fn next_state(file: &str, cells: [u8; 5]) -> u8 {
    let places = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)];
    let cell = |x, y| places.iter().position(|&place| place == (x, y));
    let rule = RuleFile::read(file.as_bytes()).unwrap();
    rule.next_state(&|x, y| cell(x, y).map_or(0, |index| cells[index]))
}

#[test]
fn the_first_matching_transition_is_used_in_any_rotation() {
    let file =
        format!("{HEADER}012002 # digits\nvar a={{1,2}}\nvar b={{a}}\n0,a,b,0,0,1\n1,a,0,a,0,a");
    assert_eq!(next_state(&file, [0, 0, 0, 1, 2]), 2);
    assert_eq!(next_state(&file, [0, 0, 0, 2, 1]), 1);
    assert_eq!(next_state(&file, [1, 0, 2, 0, 2]), 2);
    // `a` cannot be both 1 and 2, so nothing matches and the cell keeps its state.
    assert_eq!(next_state(&file, [1, 0, 2, 0, 1]), 1);
}

#[test]
fn a_table_may_repeat_a_setting() {
    let file = format!("{HEADER}010001\nsymmetries:rotate4\n020002");
    assert_eq!(next_state(&file, [0, 0, 2, 0, 0]), 2);
}

#[test]
fn a_tree_reads_the_north_first_and_the_centre_last() {
    let nodes = "1 0 0\n1 1 0\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7";
    let file = format!("{TREE}num_nodes=9\n{nodes}");
    let cells = [[0, 1, 0, 0, 0], [1, 1, 0, 0, 0], [0, 0, 1, 1, 1]];
    assert_eq!(cells.map(|cells| next_state(&file, cells)), [1, 0, 0]);
}

#[test]
fn a_file_keeps_its_text_and_colours() {
    let file = format!("{HEADER}@COLORS\n0 0 0 9 9 9 blue\n# 1 1 1 1\n0 1 2 3 dark\n7 1 1 1\n");
    let file = file.replace('\n', "\r\n");
    let rule = Rule::from_file(format!("\u{feff}x = 1, y = 1\nA!\n{file}").as_bytes()).unwrap();
    assert_eq!(rule.file(), Some(&*file));
    assert_eq!(
        [0, 1, 2].map(|state| rule.colour(state).unwrap()),
        [[1, 2, 3], [0; 3], [9; 3]]
    );
    assert_eq!(Rule::from_file(file.as_bytes()), Ok(rule));
}

#[test]
fn a_bad_file_is_refused_at_its_line() {
    let table = |lines: &str| format!("{HEADER}{lines}");
    let tree = |lines: &str| format!("{TREE}{lines}");
    for (file, line, cause) in [
        ("x = 3".to_owned(), 1, "expected a line `@RULE NAME`"),
        ("@RULE ../a".to_owned(), 1, "the rule's name"),
        ("\n@RULE a\n@COLORS".to_owned(), 2, "no `@TABLE` or `@TREE`"),
        (HEADER.replace(":3", ":257"), 3, "from 2 to 256"),
        (
            HEADER.replace("vonNeumann", "Margolus"),
            4,
            "one of vonNeumann, Moore",
        ),
        (
            HEADER.replace("rotate4", "rotate8"),
            5,
            "one of none, rotate4",
        ),
        (HEADER.replace("symmetries", "#"), 2, "a line `symmetries:`"),
        (table("0,1,0,0,1"), 6, "expected 6 states"),
        (table("\n0,1,0,0,3,1"), 7, "a state from 0 to 2, found `3`"),
        (table("0,1,a,0,0,1"), 6, "a declared variable"),
        (table("var a={}"), 6, "a name and its states"),
        (
            table("var a={1,2}\n0,1,0,0,0,a"),
            7,
            "must also appear earlier",
        ),
        (table("010001\nn_states:4"), 7, "a setting must come before"),
        (table("000001"), 2, "empty space must stay empty"),
        (tree("num_nodes=2\n1 0 0"), 5, "expected 2 nodes"),
        (tree("num_nodes=1\n1 0"), 6, "a level and 2 children"),
        (tree("num_nodes=1\n1 0 2"), 6, "a state from 0 to 1"),
        (
            tree("num_nodes=2\n1 0 0\n3 0 0"),
            7,
            "an earlier node of level 2",
        ),
        (tree("num_nodes=1\n1 0 0"), 6, "the root, of level 5"),
    ] {
        let error = Rule::from_file(file.as_bytes()).unwrap_err();
        assert!(error.message().contains(cause), "{file}: {error}");
        assert_eq!(error.place().line(), line, "{file}");
    }
}

#[test]
#[ignore = "compiles a table until it reaches the limit, which takes seconds"]
fn a_table_with_too_many_cases_is_refused() {
    let states: Vec<_> = (0..256).map(|state| state.to_string()).collect();
    let file = format!(
        "{}var a={{{}}}\nvar b={{a}}\nvar c={{a}}\na,b,b,c,c,a",
        HEADER.replace(":3", ":256"),
        states.join(",")
    );
    let error = Rule::from_file(file.as_bytes()).unwrap_err();
    assert!(error.message().contains("too large") && error.place().line() == 9);
}
