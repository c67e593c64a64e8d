use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::darts;
use crate::support::Scratch;
use crate::support::browser::{BACKSPACE, Browser, ENTER};

/// A card in a browser, with the flags that made it.
struct Card {
    browser: Browser,
    flags: &'static str,
    _scratch: Scratch,
}

impl Card {
    fn open(flags: &'static str) -> Self {
        let scratch = Scratch::new();
        let path = scratch.write("card.html", darts(&format!("card {flags} -o -")).answer());
        Self {
            browser: Browser::open(&path),
            flags,
            _scratch: scratch,
        }
    }

    /// Checks that the card shows this position, and what `darts advise` says of it.
    #[track_caller]
    fn check(&self, score: u32, in_hand: u32, turn_start: u32) {
        assert_eq!(self.browser.text("#score"), score.to_string());
        assert!(
            self.browser
                .text("#darts")
                .starts_with(&in_hand.to_string())
        );
        let position = format!("{score} --darts {in_hand} --turn-start {turn_start}");
        let advice = darts(&format!("advise {position} {}", self.flags)).answer();
        let sight = self.browser.evaluate(
            "(({e, f}) => `(x ${+e.toFixed(1)} mm, y ${-f.toFixed(1)} mm)`)\
             (document.getElementById('aim').transform.baseVal[0].matrix)",
        );
        let shown = format!(
            "{} {}",
            self.browser.text("#advice"),
            sight.as_str().unwrap()
        );
        assert!(advice.starts_with(&shown), "{shown} is not {advice}");
        for sentence in self.browser.text("#reason").split_terminator(". ") {
            assert!(
                advice.contains(sentence.trim_end_matches('.')),
                "{sentence} is not in {advice}"
            );
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_card_follows_a_leg_with_a_bust_and_an_undo() {
    let card = Card::open("--sigma 20 --start 301");
    let browser = &card.browser;
    card.check(301, 3, 301);
    browser.click("[data-ring=T]");
    browser.click("[data-number='20']");
    card.check(241, 2, 301);
    browser.click("#board [data-bed=T20]");
    browser.press(&format!("t19{ENTER}"));
    card.check(124, 3, 124);
    browser.press(&format!("t20{ENTER}d16{ENTER}"));
    card.check(32, 1, 124);
    browser.click("#others [data-bed=miss]");
    browser.press(&format!("20{ENTER}9{ENTER}"));
    card.check(3, 1, 32);
    assert!(browser.text("#reason").contains("Bust on purpose"));

    browser.click("[data-number='2']");
    assert!(browser.text("#last").contains("bust"));
    card.check(32, 3, 32);
    browser.click("#undo");
    card.check(3, 1, 32);
    browser.press(&format!("{BACKSPACE}d6{ENTER}"));
    assert_eq!(browser.text("#advice"), "Game shot!");
    browser.assert_quiet_and_offline();
}

#[test]
#[ignore = "needs Chromium"]
fn the_card_keeps_the_in_rule_and_a_fat_bull() {
    let card = Card::open("--sigma 12 --start 101 --in double --fat-bull");
    card.browser.press(&format!("t20{ENTER}"));
    card.check(101, 2, 101);
    card.browser.press(&format!("25{ENTER}"));
    card.check(51, 1, 101);
    card.browser.assert_quiet_and_offline();
}

#[test]
#[ignore = "needs Chromium"]
fn the_card_prints_on_one_page() {
    let card = Card::open("--sigma 30 --out straight --start 181");
    let pdf = card.browser.post("/print", &json!({}));
    let pdf = BASE64_STANDARD.decode(pdf.as_str().unwrap()).unwrap();
    assert_eq!(
        String::from_utf8_lossy(&pdf)
            .matches("/Type /Page\n")
            .count(),
        1
    );
}
