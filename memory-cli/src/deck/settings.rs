//! The lines at the top of a file that tell how to read it: Anki's `#key:value` and Excel's `sep=`.

use std::collections::HashSet;

use super::notices::Kind;
use super::{Notices, Separator};
use crate::text::quoted;

#[derive(Default)]
pub struct Settings {
    pub separator: Option<Separator>,
    pub is_html: bool,
    /// The columns, from 0, that hold Anki's own data.
    pub dropped: HashSet<usize>,
}

/// The settings, and the text with their lines left blank, so that the others keep their numbers.
pub fn split_off(text: &str, notices: &mut Notices) -> Result<(Settings, String), String> {
    let mut settings = Settings::default();
    let (mut rest, mut taken) = (text, 0);
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let number = taken + 1;
        let known = if let Some(separator) = excel_separator(line) {
            settings.separator = Some(separator);
            true
        } else if let Some(setting) = line.strip_prefix('#') {
            settings.apply(setting).map_err(|cause| format!("line {number}: {cause}"))?
        } else if line.trim().is_empty() || (line.starts_with("```") && after.starts_with('#')) {
            // A code fence, copied along from a web page, must not hide the settings below it.
            true
        } else {
            break;
        };
        if !known {
            notices.about_line(Kind::Comment, number, || {
                format!("skipped {}, which starts with #. If it is a pair, put its first cell in quotes.", quoted(line))
            });
        }
        (rest, taken) = (after, number);
    }
    Ok((settings, "\n".repeat(taken) + rest))
}

fn excel_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_matches('"').split_once('=')?;
    let mut characters = value.chars();
    let separator = characters.next().filter(|_| key.eq_ignore_ascii_case("sep"))?;
    characters.all(|c| c == separator || c == ' ').then(|| separator.to_string().parse().ok())?
}

impl Settings {
    /// Returns whether the setting is one of Anki's.
    fn apply(&mut self, setting: &str) -> Result<bool, String> {
        let Some((key, written)) = setting.split_once(':') else { return Ok(false) };
        // A spreadsheet pads these lines with separators, like any other.
        let value = written.trim_end_matches([',', ';', '\t']).trim().to_lowercase();
        match key.trim().to_lowercase().as_str() {
            "separator" => {
                let name =
                    if value.is_empty() { written.get(..1).unwrap_or_default() } else { &value };
                let unknown =
                    |cause| format!("the separator {} is unknown: {cause}", quoted(written));
                self.separator = Some(name.parse().map_err(unknown)?);
            }
            "html" => self.is_html = value.parse().map_err(|_| "#html must be true or false")?,
            key if key.ends_with(" column") => {
                let column = value.parse().ok().and_then(|column: usize| column.checked_sub(1));
                self.dropped.insert(
                    column.ok_or_else(|| format!("{} is not a column number", quoted(written)))?,
                );
            }
            "tags" | "columns" | "notetype" | "deck" | "if matches" => {}
            _ => return Ok(false),
        }
        Ok(true)
    }
}
