//! The options of an operation, declared once for every front end.
//!
//! A struct that derives [`Request`] gives the command its flags and their help, and gives
//! JavaScript and Python their options and types. All three hand over their values as text, so one
//! parser reads them. To add an option, add a field.
//!
//! | Field's type | The option |
//! |---|---|
//! | `bool` | is a switch |
//! | `Option<T>` | may be left out |
//! | `Vec<T>` | takes a list: with commas, as a repeated flag, or as an array |
//! | any other [`Value`] | is required, unless it has a default |
//!
//! A field's doc comment is its help. `#[option(...)]` takes these settings. On the struct, they
//! apply to each of its fields.
//!
//! | Setting | Meaning |
//! |---|---|
//! | `default = X` | the value if none is given; `X` is a constant integer or string |
//! | `parse = F` | reads the value with `F`, a `Fn(&str) -> Result<T, impl Display>` |
//! | `conflicts(a, b)` | this option cannot be given with `a` or `b` |
//! | `requires(a)` | this option can only be given together with `a` |
//! | `flatten` | the field is another request, whose options are added to this one's |
//! | `positional` | the value is an argument of the command or function, and has no flag |
//! | `hidden` | the option is left out of the help and the TypeScript type |
//! | `value_name`, `heading`, `short`, `alias`, `hyphen_values` | see [`Field`] |

mod arguments;
mod memory;
mod name;
mod value;

pub use parlor_derive::Request;

pub use self::arguments::Arguments;
pub use self::memory::Memory;
pub use self::name::{Name, Spelling};
pub use self::value::{Seconds, Value, whole_number};
#[allow(unused_imports, reason = "not every game uses both macros")]
pub(crate) use self::value::{choices, from_str};
use crate::Result;

/// The upper limit for a number of threads. An ordinary machine has far fewer cores.
pub const MAX_THREADS: usize = 1024;

/// The options of one operation. Derive this; see the [module](self).
pub trait Request: Sized {
    /// Describes each option, in the order of the help.
    fn fields() -> Vec<Field>;

    /// Parses this struct's options from `arguments`, and ignores any others. To reject unknown
    /// options too, call [`Arguments::into_request`].
    fn read(arguments: &mut Arguments) -> Result<Self>;
}

/// The request of an operation that has no options.
impl Request for () {
    fn fields() -> Vec<Field> {
        Vec::new()
    }

    fn read(_: &mut Arguments) -> Result<Self> {
        Ok(())
    }
}

/// The description of one option, from which the command builds a flag and its help.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// The option's name.
    pub name: Name,
    /// The field's doc comment.
    pub help: &'static str,
    /// The TypeScript type of one value. Python's type is translated from it.
    pub typescript: &'static str,
    /// The default value, as text. It is parsed if the user gives no value.
    pub default: Option<&'static str>,
    /// The allowed words, each with its help. Empty if the option has no fixed set of words.
    pub choices: &'static [(&'static str, &'static str)],
    /// Whether the option is only on or off.
    pub is_switch: bool,
    /// Whether the option takes several values.
    pub is_list: bool,
    /// Whether the option must be given.
    pub is_required: bool,
    /// Whether the option is left out of the help.
    pub is_hidden: bool,
    /// What the help calls the value, such as `SECONDS`.
    pub value_name: Option<&'static str>,
    /// The heading under which the help lists the option.
    pub heading: Option<&'static str>,
    /// The one-letter form of the flag, such as `g` for `-g`.
    pub short: Option<char>,
    /// Whether the flag's value may begin with `-`, even if it is not a number.
    pub hyphen_values: Option<bool>,
    /// A second spelling of the long flag.
    pub alias: Option<&'static str>,
}
