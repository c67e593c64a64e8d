//! A pattern's name, author and comments.

/// A pattern's name, author and comments. Its lines keep the order that they had in the file.
///
/// ```
/// use parlor_life::pattern::Description;
///
/// let description = Description::new().with_name("Glider").with_comment("Found in 1969.");
/// assert_eq!(description.name(), Some("Glider"));
/// assert_eq!(description.comments().count(), 1);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Description {
    lines: Vec<(Field, String)>,
}

/// The kind of a line in a [`Description`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Name,
    Author,
    Comment,
}

impl Description {
    /// An empty description.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a name.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        self.with(Field::Name, name)
    }

    /// Adds an author.
    #[must_use]
    pub fn with_author(self, author: &str) -> Self {
        self.with(Field::Author, author)
    }

    /// Adds a comment, which may have several lines.
    #[must_use]
    pub fn with_comment(self, comment: &str) -> Self {
        self.with(Field::Comment, comment)
    }

    /// The first name given.
    pub fn name(&self) -> Option<&str> {
        self.all(Field::Name).next()
    }

    /// The first author given.
    pub fn author(&self) -> Option<&str> {
        self.all(Field::Author).next()
    }

    /// The lines of comment.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.all(Field::Comment)
    }

    /// Whether it has no name, author or comment.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Splits `text` at line breaks, because a line break would end a comment in a file.
    pub(crate) fn push(&mut self, field: Field, text: &str) {
        let text = text.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']);
        self.lines
            .extend(lines.map(|line| (field, line.to_owned())));
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = (Field, &str)> {
        self.lines.iter().map(|(field, text)| (*field, &**text))
    }

    fn with(mut self, field: Field, text: &str) -> Self {
        self.push(field, text);
        self
    }

    fn all(&self, wanted: Field) -> impl Iterator<Item = &str> {
        self.lines()
            .filter_map(move |(field, text)| (field == wanted).then_some(text))
    }
}
