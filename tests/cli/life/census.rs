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
fn soups_that_explode_are_counted_and_leave_no_objects() {
    let report = census("--count 2 --rule Seeds --each");
    assert_eq!(report["explodes"], json!({"count": 2, "samples": [0, 1]}));
    assert_eq!(report["each"], json!([{}, {}]));
    assert_eq!(
        report["unsettled"],
        json!({"0": "explodes", "1": "explodes"})
    );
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
        kinds + 1,
        "the longest-lived soup has one too"
    );
    assert!(page.contains("watch &#39;soup:&lt;b&gt; x0&#39;") && !page.contains("<b> x"));
}

#[test]
fn bad_flags_are_refused_before_the_search() {
    for (flag, value, cause) in [
        ("--count", "-1", "a whole number of soups"),
        ("--rule", "B3/S23:T50", "takes no grid"),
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
