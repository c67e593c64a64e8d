//! The statement of an assignment, as one HTML page for each language.
//!
//! A page's template is HTML with two additions. `{{NAME}}` is replaced by a value. A line that
//! starts with `<!-- if NAME -->` is kept only if the condition `NAME` holds. The condition `site`
//! holds if the kit has the students' site.

use parlor_report::escape;
use parlor_report::page::Page;

pub(crate) struct Statement<'a> {
    pub(crate) languages: [Language; 2],
    /// The name of each value in the templates, and the value as plain text.
    pub(crate) values: Vec<(String, String)>,
    /// The conditions that hold.
    pub(crate) conditions: &'a [&'a str],
}

pub(crate) struct Language {
    /// The language tag, such as `pt-BR`.
    pub(crate) tag: &'static str,
    /// The name of the page's file.
    pub(crate) file: &'static str,
    pub(crate) title: &'static str,
    pub(crate) template: &'static str,
}

impl Statement<'_> {
    pub(super) fn page(&self, language: &Language, has_site: bool) -> anyhow::Result<Vec<u8>> {
        let holds = |name| self.conditions.contains(&name) || name == "site" && has_site;
        let lines = language.template.split_inclusive('\n').filter_map(|line| {
            let conditional = line.strip_prefix("<!-- if ");
            match conditional.and_then(|rest| rest.split_once(" -->")) {
                Some((name, text)) => holds(name).then_some(text),
                None => Some(line),
            }
        });
        let mut body: String = lines.collect();
        for (name, value) in &self.values {
            let lines: Vec<_> = value.split('\n').map(escape::markup).collect();
            body = body.replace(&["{{", name, "}}"].concat(), &lines.join("\n"));
        }
        let page = Page {
            title: language.title,
            style: include_str!("statement.css"),
            body: &body,
        };
        let mut html = Vec::new();
        page.write_in(language.tag, &mut html).map(|()| html)
    }
}
