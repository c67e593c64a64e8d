//! Declares a request's options as a `TypedDict`. Each type is annotated with the option's help.

use parlor_report::request::{Field, Spelling};

use crate::typescript;

/// `path` is the request's Rust path, and its last part becomes the name.
pub(crate) fn declare(path: &str, fields: &[Field]) -> String {
    let name = path.rsplit(':').next().unwrap_or(path).trim();
    let keywords = fields
        .iter()
        .filter(|field| !field.is_hidden && !field.name.is_positional());
    let members: String = keywords.map(member).collect();
    format!("\n\nclass {name}(TypedDict, total=False):\n{members}")
}

fn member(field: &Field) -> String {
    // An option that takes a whole number also takes a float such as 1e6.
    let mut hint = typescript::to_python(field.typescript, "float");
    if field.is_list {
        hint = format!("{hint} | Sequence[{hint}]");
    }
    let default = field.default.map(|text| format!(" Default: {text}."));
    let help = format!(
        "{}.{}",
        field.help.trim_end_matches('.'),
        default.unwrap_or_default()
    );
    let hint = match field.is_required {
        true => format!("Required[Annotated[{hint}, {help:?}]]"),
        false => format!("Annotated[{hint} | None, {help:?}]"),
    };
    format!("    {}: {hint}\n", field.name.spell(Spelling::Python))
}
