//! The names of well-known rules, and of the families that cannot be run.

/// Each name is in lower case, with only its letters and digits.
const NAMES: &[(&[&str], &str)] = &[
    (
        &[
            "life",
            "conway",
            "conwayslife",
            "gameoflife",
            "conwaysgameoflife",
        ],
        "b3/s23",
    ),
    (&["2x2"], "b36/s125"),
    (&["34life"], "b34/s34"),
    (&["amoeba"], "b357/s1358"),
    (&["anneal"], "b4678/s35678"),
    (&["antilife"], "b0123478/s01234678"),
    (&["assimilation"], "b345/s4567"),
    (&["coagulations"], "b378/s235678"),
    (&["coral"], "b3/s45678"),
    (&["daynight", "dayandnight"], "b3678/s34678"),
    (&["diamoeba"], "b35678/s5678"),
    (&["dotlife"], "b3/s023"),
    (&["drylife"], "b37/s23"),
    (&["eightlife"], "b3/s238"),
    (&["flock"], "b3/s12"),
    (&["fredkin"], "b1357/s02468"),
    (&["gnarl"], "b1/s1"),
    (&["highlife"], "b36/s23"),
    (&["honeylife"], "b38/s238"),
    (&["justfriends"], "b2-a/s12"),
    (&["lifewithoutdeath"], "b3/s012345678"),
    (&["livefreeordie"], "b2/s0"),
    (&["longlife"], "b345/s5"),
    (&["maze"], "b3/s12345"),
    (&["mazectric"], "b3/s1234"),
    (&["morley", "move"], "b368/s245"),
    (&["pedestrianlife"], "b38/s23"),
    (&["pseudolife"], "b357/s238"),
    (&["replicator"], "b1357/s1357"),
    (&["seeds"], "b2/s"),
    (&["serviettes", "persianrug"], "b234/s"),
    (&["stains"], "b3678/s235678"),
    (&["tlife"], "b3/s2-i34q"),
    (&["walledcities"], "b45678/s2345"),
];

/// Returns the birth and survival counts of the rule called `name`, which is in lower case.
pub(super) fn counts_of(name: &str) -> Option<&'static str> {
    // Ignore a dash only between words. `Conway--` is a different rule (B3/S2-ei3) from `Conway`.
    if name.split(['-', '_']).any(str::is_empty) {
        return None;
    }
    let name = name.replace(['&', '\'', '-', '_'], "");
    let found = NAMES
        .iter()
        .find(|(names, _)| names.contains(&name.as_str()));
    found.map(|&(_, counts)| counts)
}

/// Parses a rule of the multi-state Generations family into its B/S counts and number of states.
pub(super) fn generations(rule: &str) -> Option<(String, u32)> {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let (counts, last) = match rule.strip_prefix('g') {
        Some(rest) => rest
            .split_at_checked(rest.find('b')?)
            .map(|(states, counts)| (counts, states))?,
        None => rule
            .rsplit_once('/')
            .filter(|(counts, _)| counts.contains('/'))?,
    };
    let last = last.trim_start_matches(['c', 'g']);
    let suffix = last.trim_start_matches(is_digit);
    let states = last[..last.len() - suffix.len()].parse().ok()?;
    matches!(suffix, "" | "h" | "v").then(|| (format!("{counts}{suffix}"), states))
}

/// Describes the unsupported rule family that `rule` resembles, if any. `rule` is in lower case.
pub(super) fn unsupported_family(rule: &str) -> Option<String> {
    let starts_with_digit = |text: &str| text.starts_with(|mark: char| mark.is_ascii_digit());
    let is_counts_with = |suffix: &str| rule.ends_with(suffix) && is_shaped_like_counts(rule);
    if let Some((_, states @ 3..)) = generations(rule) {
        return Some(format!("a Generations rule, with {states} states"));
    }
    let family = match rule {
        _ if rule.strip_prefix('r').is_some_and(starts_with_digit) => "a Larger than Life rule",
        _ if rule.contains('|') => "an alternating rule, which switches between two rules",
        _ if ["l", "le", "lv", "li", "lo"]
            .into_iter()
            .any(is_counts_with) =>
        {
            "a triangular rule"
        }
        _ if is_counts_with("ht") => "a hexagonal rule on the tripod neighbourhood",
        _ if rule.ends_with("investigator") => "an Investigator rule, with 21 states",
        _ if rule.ends_with("history") => "a History rule, with 7 states",
        _ if rule.ends_with("super") => "a Super rule, with 26 states",
        _ if rule.contains("margolus") => "a block rule, on the Margolus neighbourhood",
        "jvn29" | "nobili32" | "hutton32" => "one of von Neumann's rules, with 29 states or more",
        "wireworld" => "a rule table, with 4 states",
        _ => return None,
    };
    Some(family.to_owned())
}

/// Returns whether the lower-case `rule` starts like `b3/s23` or `23/3`, and not like a name.
pub(super) fn is_shaped_like_counts(rule: &str) -> bool {
    let rest = rule.trim_start_matches(['b', 's', '/']);
    rest.starts_with(|mark: char| mark.is_ascii_digit()) && rule.contains(['b', 's', '/'])
}
