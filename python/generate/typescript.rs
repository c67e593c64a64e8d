//! Translates the few TypeScript types that `parlor-report` spells out.

/// Returns the Python type for `text`. `number` is the Python type that stands for a number.
pub(crate) fn to_python(text: &str, number: &str) -> String {
    let all =
        |parts: Vec<&str>| Vec::from_iter(parts.into_iter().map(|part| to_python(part, number)));
    let text = text.trim().trim_start_matches("readonly ");
    let alternatives = split(text, '|');
    if alternatives.len() > 1 {
        return all(alternatives).join(" | ").replace("] | Literal[", ", ");
    }
    if let Some(item) = text.strip_suffix("[]") {
        return format!("list[{}]", to_python(item, number));
    }
    if let Some(pair) = text
        .strip_prefix("Record<")
        .and_then(|rest| rest.strip_suffix('>'))
    {
        return format!("dict[{}]", all(split(pair, ',')).join(", "));
    }
    if let Some(items) = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        let first = split(items, ',')[0];
        let item = first.split_once(':').map_or(first, |(_label, item)| item);
        return format!("Sequence[{}]", to_python(item, number));
    }
    match text {
        "number" => number.to_owned(),
        "bigint" => "int".to_owned(),
        "string" => "str".to_owned(),
        "boolean" => "bool".to_owned(),
        "null" => "None".to_owned(),
        _ if text.starts_with('"') => format!("Literal[{text}]"),
        _ => text.to_owned(),
    }
}

/// Splits `text` at each `separator` that is not inside brackets.
fn split(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let is_end = |mark| {
        depth += i32::from("<[".contains(mark)) - i32::from(">]".contains(mark));
        depth == 0 && mark == separator
    };
    text.split(is_end).collect()
}
