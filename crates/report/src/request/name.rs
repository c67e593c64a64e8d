//! The name of an option, and how each front end spells it.

/// An option's name. It is the field's name in snake case, or in capitals for a positional option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name(pub &'static str);

/// The style in which an option's name is written. It depends on who calls the operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// `--match-average`, for the command.
    Flag,
    /// `matchAverage`, for JavaScript.
    CamelCase,
    /// `match_average`, for Rust.
    SnakeCase,
    /// `match_average`, for Python. The keyword `in` becomes `in_`.
    Python,
}

impl Name {
    /// Whether the value is an argument of the command or function, and has no flag.
    pub fn is_positional(self) -> bool {
        self.0
            .starts_with(|letter: char| letter.is_ascii_uppercase())
    }

    /// The name in the given style, such as `--time-limit` or `timeLimit`.
    pub fn spell(self, spelling: Spelling) -> String {
        if spelling == Spelling::Flag && self.is_positional() {
            return self.0.to_owned();
        }
        let mut spelled = String::from(if spelling == Spelling::Flag { "--" } else { "" });
        let mut starts_word = false;
        for letter in self.0.chars() {
            match (letter, spelling) {
                ('_', Spelling::Flag) => spelled.push('-'),
                ('_', Spelling::CamelCase) => {}
                (_, Spelling::CamelCase) if starts_word => {
                    spelled.push(letter.to_ascii_uppercase());
                }
                _ => spelled.push(letter.to_ascii_lowercase()),
            }
            starts_word = letter == '_';
        }
        if spelling == Spelling::Python && spelled == "in" {
            spelled.push('_');
        }
        spelled
    }
}
