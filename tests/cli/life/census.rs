//! `parlor life soup`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scratch, assert_contains, reference};

fn soup(flags: &str) -> String {
    life!("soup --seed k_test {flags}").answer()
}

fn census(flags: &str) -> Value {
    life!("soup --seed k_test --json {flags}").json()
}

#[test]
fn the_census_is_the_sum_of_each_soup_with_the_commonest_first() {
    let line = &soup("--count 3 --each --json");
    assert_contains(
        line,
        &[r#""census":{"xp2_7":35,"xs4_33":33,"xs6_696":10,"xq4_153":6,"#],
    );
    let report: Value = serde_json::from_str(line).unwrap();
    assert_eq!(report["soups"], 3);
    assert_eq!(
        report["each"][2],
        json!({"xp2_7": 3, "xs4_33": 2, "xs5_253": 1})
    );
    assert_eq!(report["samples"]["xs5_253"], json!([1, 2]));
    assert_eq!(census("--count 3")["each"], Value::Null);
}

#[test]
fn threads_change_no_byte() {
    let on = |threads| soup(&format!("--count 500 --each --json --threads {threads}"));
    assert_eq!(on("1"), on("4"));
}

#[test]
fn the_longest_lived_soup_can_be_run_by_its_id_or_its_rle() {
    for rule in ["HighLife", "B2/S34H"] {
        let longest = &census(&format!("--count 50 --rule {rule}"))["longest_lived"];
        let id = format!("soup:k_test{}", longest["soup"]);
        let by_id = life!("identify @ --rule {rule} --json", id).json();
        let by_rle = life!("identify --json").stdin(longest["rle"].as_str().unwrap());
        assert_eq!(by_id["settles_at"], longest["settles_at"]);
        assert_eq!(by_id, by_rle.json());
    }
}

#[test]
fn a_sample_is_an_id_with_its_symmetry_and_rule() {
    let flags = "--count 1 --start 7 --symmetry D4_+2 --rule HighLife";
    let id = "soup:D4_+2/k_test7/b36s23";
    assert_contains(&soup(flags), &[id]);
    let identity = life!("identify @ --json", id).json();
    assert_eq!(identity["ash"], census(flags)["census"]);
    assert_eq!(identity["rule"], "B36/S23");
}

#[test]
fn without_a_seed_a_new_one_is_chosen_and_printed() {
    let [first, second] = [(); 2].map(|()| life!("soup --count 5 --json").exits(0));
    let report: Value = serde_json::from_str(&first.stdout).unwrap();
    let seed = report["seed"].as_str().unwrap();
    assert_contains(&first.stderr, &[seed]);
    assert!(!second.stdout.contains(seed));
    assert_eq!(
        life!("soup --count 5 --json --seed {seed}").answer(),
        first.stdout
    );
}

#[test]
fn an_explosive_rule_is_warned_of_and_its_soups_leave_no_objects() {
    let printed = life!("soup --seed a --count 3 --rule Seeds --each --json").exits(0);
    assert_contains(
        &printed.stderr,
        &["this rule is explosive: 3 of the first 3 soups"],
    );
    let report: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!(report["explodes"]["samples"], json!([0, 1, 2]));
    assert_eq!(report["census"], json!({"zz_EXPLOSIVE": 3}));
    assert_eq!(report["unsettled"]["2"], "explodes");
}

#[test]
fn the_switch_engines_of_the_reference_haul_are_found_and_announced() {
    let code = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac";
    for number in [95146, 190306, 261685, 321849] {
        let start = number - 2;
        let printed = life!("soup --seed k_test --start {start} --count 5 --json").exits(0);
        let report: Value = serde_json::from_str(&printed.stdout).unwrap();
        assert_eq!(report["samples"][code], json!([number]));
        assert_eq!(report["grows"]["count"], 1);
        assert_contains(
            &printed.stderr,
            &[&format!("rare find in soup:k_test{number}: {code}")],
        );
    }
}

#[test]
fn a_stopped_search_gives_the_census_of_the_soups_that_it_reached() {
    let mut stopped = census("--count 1e12 --time-limit 0.2");
    assert_eq!(stopped["complete"], false);
    stopped["complete"] = true.into();
    assert_eq!(stopped, census(&format!("--count {}", stopped["soups"])));
}

#[test]
fn the_page_has_a_picture_of_each_object_and_keeps_the_seed_as_text() {
    let scratch = Scratch::new();
    let run = life!(
        "soup --seed @ --count 20 --json -o @",
        "<b> x",
        scratch.path("a.html")
    );
    let kinds = run.json()["census"].as_object().unwrap().len();
    let page = scratch.read("a.html");
    assert_eq!(
        page.matches("<svg ").count(),
        kinds + 2,
        "the longest-lived soup and the largest have one too"
    );
    assert!(page.contains("watch &#39;soup:&lt;b&gt; x0&#39;") && !page.contains("<b> x"));
}

#[test]
fn bad_flags_are_refused_before_the_search() {
    for (flag, value, cause) in [
        ("--count", "-1", "a whole number of soups"),
        ("--rule", "B3/S23:T50", "takes no grid"),
        ("--symmetry", "D8_2", "one of the symmetries"),
        ("--start", "1e15", "past the last soup"),
        ("--save", "-", "ordinary file"),
        ("-o", "census.png", ".html"),
    ] {
        life!("soup --seed a {flag} {value}").refuses(&[cause]);
    }
}

#[test]
fn every_reference_soup_leaves_its_ash() {
    let table = fs::read_to_string(reference("life/census/soups.tsv")).unwrap();
    let found = soup("--count 2000 --each");
    let found: Vec<_> = found.lines().take(2000).collect();
    assert_eq!(found, table.lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn every_symmetric_reference_soup_leaves_its_ash() {
    let table = fs::read_to_string(reference("life/census/symmetric.tsv")).unwrap();
    let rows: Vec<_> = table
        .lines()
        .skip(1)
        .flat_map(|row| row.split_once('\t'))
        .collect();
    assert_eq!(rows.len(), 19 * 50);
    for rows in rows.chunks(50) {
        let (symmetry, _) = rows[0];
        let found = soup(&format!("--count 50 --each --symmetry {symmetry}"));
        for (found, (_, expected)) in found.lines().zip(rows) {
            assert_eq!(found, *expected, "{symmetry}");
        }
    }
}
