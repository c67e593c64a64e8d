use super::{assert_near, darts, json, number};

#[test]
fn skill_converts_among_the_measures() {
    let skill = json("skill --match-average 55");
    assert_near(&skill["sigma"], 16.4, 0.1);
    assert_near(&skill["match_average"], 55.0, 0.1);
    let back = json(&format!(
        "skill --scoring-average {}",
        skill["scoring_average"]
    ));
    assert_near(&back["sigma"], number(&skill["sigma"]), 1e-3);
    assert_near(&json("skill --sigma 15")["darts_per_leg"], 27.71, 0.1);
}

#[test]
fn every_command_takes_a_match_average_or_an_ellipse() {
    let sigma = json("skill --match-average 37")["sigma"].take();
    let chart = "41 S9 D16";
    for command in [
        "checkout 81 --json",
        "chart",
        "grade",
        "aim",
        "advise 20 --json",
        "skill",
        "odds --start 61 --opponent-sigma 30",
        "card --start 20 -o -",
    ] {
        let run = |skill: &str| darts(&format!("{command} {skill}")).stdin(chart).answer();
        let round = run(&format!("--sigma {sigma}"));
        assert_eq!(run("--match-average 37"), round, "{command}");
        let ellipses = [
            "--sigma-along 36 --sigma-across 20",
            "--sigma-along 20 --sigma-across 36",
        ];
        assert!(run(ellipses[0]) != run(ellipses[1]), "{command}");
    }
    assert_eq!(
        json("checkout 81 --sigma-along 9 --sigma-across 9"),
        json("checkout 81 --sigma 9")
    );
    // A double is a thin arc of the outer ring. So it is easier to hit if the darts spread along
    // the ring more than across it.
    let chance = |skill| number(&json(&format!("checkout 40 {skill}"))["chance"]);
    assert!(chance("--sigma-along 16 --sigma-across 9") > chance("--sigma 12"));
}

#[test]
fn every_command_takes_a_skill_at_doubles() {
    let skill = json("skill --match-average 37 --doubles 20");
    assert_near(&skill["match_average"], 37.0, 0.1);
    assert_near(&skill["doubles"], 0.2, 0.002);
    let one_sigma = format!("--sigma {}", skill["sigma"]);
    let sigmas = format!("{one_sigma} --sigma-doubles {}", skill["sigma_doubles"]);
    for command in [
        "chart",
        "grade",
        "advise 20",
        "odds --start 61",
        "card --start 20 -o -",
    ] {
        let run = |skill: &str| {
            darts(&format!("{command} {skill}"))
                .stdin("41 S9 D16")
                .answer()
        };
        let two_skills = run(&sigmas);
        assert_eq!(
            run("--match-average 37 --doubles 20%"),
            two_skills,
            "{command}"
        );
        assert_ne!(run(&one_sigma), two_skills, "{command}");
    }
}

#[test]
fn a_skill_is_given_once_and_whole() {
    for (args, cause) in [
        ("skill", "--match-average"),
        ("checkout 40 --average 45", "Use --match-average"),
        (
            "odds --sigma 9 --opponent-average 45",
            "or --opponent-scoring-average",
        ),
        ("skill --match-average 0", "from 5 to 150"),
        (
            "checkout 40 --match-average 45 --sigma 9",
            "cannot be used with",
        ),
        ("chart --sigma-along 9", "--sigma-across"),
        ("chart --sigma-across 9 --sigma 9", "cannot be used with"),
        ("chart --sigma-along 99 --sigma-across 1", "limit of 50"),
        (
            "advise 40 --sigma 9 --opponent-match-average 50",
            "give it with --opponent",
        ),
        ("odds --sigma 9 --legs 0", "from 1 to 1001"),
        ("odds --sigma 9 --start 2002", "2001"),
    ] {
        darts(args).refuses(&[cause]);
    }
}

#[test]
fn odds_gives_the_match_its_scorelines_and_a_head_start() {
    let odds = json("odds --sigma 15 --opponent-sigma 19.04 --legs 3");
    assert_near(&odds["win_probability"], 0.8977, 0.002);
    assert_eq!(odds["scorelines"].as_array().unwrap().len(), 6);
    assert_eq!(odds["head_start"]["player"], "opponent");
    assert_near(&odds["head_start"]["win_probability"], 0.5, 0.01);
    assert_near(
        &json("odds --sigma 15 --sets 3")["win_probability"],
        0.5104,
        0.002,
    );
}

#[test]
fn fit_warns_of_darts_that_were_aimed_elsewhere() {
    let throws = "T20 S20 S1 S5 S20 T5 S20 S20 S12 S20 S20 S1 ".repeat(2);
    let warnings = |flags| {
        darts(&format!("fit {flags}"))
            .stdin(&throws)
            .exits(0)
            .stderr
    };
    assert!(warnings("--target bull").contains("not centred on their target"));
    assert_eq!(warnings("--target T20"), "");
    assert_eq!(warnings(""), "");
    assert!(warnings("--target bull --ellipse").contains("cannot show an ellipse"));
}
