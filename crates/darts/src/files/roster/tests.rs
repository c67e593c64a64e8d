use super::*;

type Figures = (String, f64, Option<f64>);

fn read(file: &str) -> Result<Vec<Figures>, Diagnostic> {
    let players = Roster::read(file.as_bytes())?.0.into_iter();
    Ok(players
        .map(|player| (player.name, player.match_average, player.doubles))
        .collect())
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let expected = [
        ("Ann Lee".to_owned(), 52.5, None),
        ("Bø".to_owned(), 41.0, None),
    ];
    for file in [
        "name,average\nAnn Lee,52.5\nBø,41",
        "Ann Lee,52.5\nBø,41\n",
        "\u{feff}Name;Average\r\nAnn Lee;52,5\r\nBø;41\r\n;\r\n",
        "Ann Lee\t52,5\rBø\t41\r",
        "# Tuesday league\n\n Ann Lee , 52.5 ,\n\"Bø\",\"41\"\n",
        "sep=;\nWinter league, division 2\n#;3-Dart Avg;First 9;Player\n1;52.5;60;Ann Lee\n2;41;47;Bø",
        "| Player | Avg | Checkout |\n|---|--:|---|\n| Ann Lee | 52.5 | 120 |\n| Bø | 41 | 80 |\n",
        "name,average,doubles\nAnn Lee,\"52,5\",-\nBø,41\n",
    ] {
        assert_eq!(read(file).unwrap(), expected, "{file}");
    }
}

#[test]
fn doubles_are_a_percentage_and_names_may_be_quoted() {
    for heading in ["doubles", "Doubles %", "Checkout %", "checkout_rate"] {
        let file = format!("name,average,{heading}\n\"Lee, \"\"Ace\"\"\",52,25\nBob,41,12.5 %\n");
        let expected = [
            ("Lee, \"Ace\"".to_owned(), 52.0, Some(0.25)),
            ("Bob".to_owned(), 41.0, Some(0.125)),
        ];
        assert_eq!(read(&file).unwrap(), expected, "{heading}");
    }
}

#[test]
fn a_fault_is_refused_with_its_line() {
    let crowd: String = (0..=limits::MAX_ROSTER_PLAYERS)
        .map(|n| format!("P{n},50\n"))
        .collect();
    for (file, line, message) in [
        ("Ann,52\nann,41", 2, "already in the roster"),
        ("Ann,52,5\nBob,41,0", 1, "only 2 cells"),
        (
            "name,average\nAnn,52\nBob,",
            3,
            "a name and a match average",
        ),
        ("name,average\n,52\nBob,41", 2, "a name and a match average"),
        ("name,average\nAnn,520\nBob,41", 2, "from 5 to 150"),
        ("name,average\nAnn,NaN\nBob,41", 2, "from 5 to 150"),
        ("name,ppd\nAnn,17\nBob,14", 1, "a match average"),
        ("name,doubles\nAnn,17\nBob,14", 1, "named `average`"),
        ("name,avg,average\nAnn,52,53", 1, "a second column"),
        (
            "name,average,doubles\nAnn,52,0.25\nBob,41,",
            2,
            "from 1 to 95",
        ),
        ("name,average\n\"Ann,52\nBob,41\n", 2, "not closed"),
        ("name,average\nAnn,52\n", 2, "at least two players"),
        ("", 1, "at least two players"),
        (&crowd, 201, "over the limit"),
    ] {
        let fault = read(file).unwrap_err();
        assert!(fault.message().contains(message), "{file}: {fault}");
        assert_eq!(fault.place().line(), line, "{file}: {fault}");
    }
}

#[test]
fn impossible_figures_are_refused_with_their_line() {
    let roster = Roster::read(b"name,average,doubles\nAnn,52,\nBob,90,2\n").unwrap();
    assert_eq!(
        roster.skills(Rules::default()).unwrap_err().place().line(),
        3
    );
}
