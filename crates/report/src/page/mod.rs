//! The template of every HTML page: one file that needs no network, with a light and a dark theme.

use std::io::Write;

use crate::escape;

/// A Content Security Policy that makes the browser block the page's requests for other files.
const CONTENT_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

const ENGLISH: &str = "en";

const BASE_STYLE: &str = include_str!("base.css");

/// The parts of a page. Only the title is escaped here: the rest is our own markup and code.
#[derive(Debug)]
pub struct Page<'a> {
    /// The title, as plain text.
    pub title: &'a str,
    /// The page's own CSS. It is placed after the CSS that all pages share.
    pub style: &'a str,
    /// The page's content, as HTML.
    pub body: &'a str,
}

impl Page<'_> {
    /// Writes a page without a script.
    pub fn write(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        self.write_in(ENGLISH, out)
    }

    /// Writes a page without a script, whose text is in `language`. That is a tag such as `pt-BR`.
    pub fn write_in(&self, language: &str, out: &mut dyn Write) -> anyhow::Result<()> {
        self.write_with(out, language, "")
    }

    /// Writes a page with a `script`. The script can read `data` from the constant `DATA`.
    pub fn write_scripted(
        &self,
        out: &mut dyn Write,
        data: &impl serde::Serialize,
        script: &str,
    ) -> anyhow::Result<()> {
        let data = escape::json(data)?;
        let scripts = format!(
            r#"<script type="application/json" id="data">{data}</script>
<script>
"use strict";
const DATA = JSON.parse(document.getElementById("data").textContent);
{script}</script>
"#
        );
        self.write_with(out, ENGLISH, &scripts)
    }

    fn write_with(&self, out: &mut dyn Write, language: &str, scripts: &str) -> anyhow::Result<()> {
        let Self { title, style, body } = self;
        let title = escape::markup(title);
        write!(
            out,
            r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{BASE_STYLE}{style}</style>
</head>
<body>
{body}{scripts}</body>
</html>
"#
        )?;
        Ok(())
    }
}
