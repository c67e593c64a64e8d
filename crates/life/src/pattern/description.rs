//! A pattern's name, author and comments.

/// A pattern's name, author and comments. Its lines keep the order that they had in the file.
///
/// ```
/// let glider = parlor_life::format::read(b"#N Glider\n#C Found in 1969.\nbo$2bo$3o!")?;
/// assert_eq!(glider.description().name(), Some("Glider"));
/// assert_eq!(glider.description().comments().count(), 1);
/// # Ok::<(), parlor_life::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Description {
    lines: Vec<(Field, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Name,
    Author,
    Comment,
}

impl Description {
    /// Returns the pattern's name. If there are several, returns the first.
    pub fn name(&self) -> Option<&str> {
        self.all(Field::Name).next()
    }

    /// Returns the pattern's author. If there are several, returns the first.
    pub fn author(&self) -> Option<&str> {
        self.all(Field::Author).next()
    }

    /// Returns the comment lines.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.all(Field::Comment)
    }

    /// Returns whether it has no name, author or comment.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Adds each line of `text` separately, because a line break would end a comment in a file.
    pub(crate) fn push(&mut self, field: Field, text: &str) {
        let text = text.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']);
        self.lines
            .extend(lines.map(|line| (field, line.to_owned())));
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = (Field, &str)> {
        self.lines.iter().map(|(field, text)| (*field, &**text))
    }

    fn all(&self, wanted: Field) -> impl Iterator<Item = &str> {
        self.lines()
            .filter_map(move |(field, text)| (field == wanted).then_some(text))
    }
}
