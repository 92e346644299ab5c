//! The lines at the top of a file that tell how to read it: Anki's `#key:value` and Excel's `sep=`.

use std::prelude::rust_2024::*;

use super::lines::is_comment;
use crate::deck::notice::Notices;
use crate::deck::{Notice, Separator};
use crate::text::excerpt;

#[derive(Default)]
pub(super) struct Settings {
    /// Whether any of Anki's settings is there.
    pub is_anki: bool,
    pub separator: Option<Separator>,
    pub is_html: Option<bool>,
    /// The columns, from 0, that hold Anki's own data.
    pub reserved: Vec<usize>,
    /// What the columns are called.
    pub names: Vec<String>,
}

/// The settings, and the text with their lines left blank, so that the others keep their numbers.
pub(super) fn split_off(text: String, notices: &mut Notices) -> (Settings, String) {
    // A code fence, copied along from a web page, must not hide the settings below it.
    let is_top = |line: &&str| {
        line.starts_with(['#', '`']) || line.trim().is_empty() || excel_separator(line).is_some()
    };
    let top = || text.split_inclusive('\n').take_while(is_top);
    let mut settings = Settings::default();
    top().for_each(|line| _ = settings.apply(line));
    // In a plain list, `#ff0000,red` is a pair, and so is any line with a `#` among others like it.
    let marked = text.lines().filter(|line| line.starts_with('#')).count();
    // A heading such as `# Animals` stays, for those who read the lines.
    let is_remark = |line: &str| {
        let word = line[1..].split(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
        let is_colour = matches!(word.len(), 3 | 6 | 8) && u32::from_str_radix(word, 16).is_ok();
        let has_cells = is_comment(line) && line.contains([',', ';', '\t']);
        has_cells || (!is_colour && word.starts_with(char::is_alphabetic))
    };
    let has_remarks = marked == top().filter(|line| line.starts_with('#')).count()
        && marked < text.lines().filter(|line| !line.trim().is_empty()).count();

    let (mut kept, mut taken) = (String::new(), 0);
    for (text, line) in top().zip(1..) {
        taken += text.len();
        if Settings::default().apply(text) {
            kept.push('\n');
        } else if text.starts_with('#') && (settings.is_anki || (has_remarks && is_remark(text))) {
            notices.add(Notice::Comment { line, text: excerpt(text) });
            kept.push('\n');
        } else {
            kept += text;
        }
    }
    (settings, if taken == 0 { text } else { kept + &text[taken..] })
}

fn excel_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_end_matches('\n').trim_matches('"').split_once('=')?;
    let mut characters = value.chars();
    let separator = characters.next().filter(|_| key.eq_ignore_ascii_case("sep"))?;
    characters.all(|c| c == separator || c == ' ').then(|| separator.to_string().parse().ok())?
}

impl Settings {
    /// Returns whether the line is a setting. As in Anki, one with a bad value is a comment.
    fn apply(&mut self, line: &str) -> bool {
        if let Some(separator) = excel_separator(line) {
            self.separator = Some(separator);
            return true;
        }
        let setting = line.strip_prefix('#').and_then(|setting| setting.split_once(':'));
        let Some((key, written)) = setting else { return false };
        // A spreadsheet pads these lines with separators, like any other.
        let value = written.trim_end_matches([',', ';', '\t', '\n']).trim().to_lowercase();
        let is_valid = match key.trim().to_lowercase().as_str() {
            "separator" => {
                let name = if value.is_empty() { written.get(..1).unwrap_or("") } else { &value };
                let is_a_mark = |found: &Separator| matches!(found.0, super::Cut::At(_));
                self.separator = name.parse().ok().filter(is_a_mark);
                self.separator.is_some()
            }
            "html" => {
                self.is_html = value.parse().ok();
                self.is_html.is_some()
            }
            "notetype column" | "deck column" | "tags column" | "guid column" => {
                let number = value.parse::<usize>().ok().filter(|_| self.reserved.len() < 8);
                // Column 0 is none.
                self.reserved.extend(number.and_then(|number| number.checked_sub(1)));
                number.is_some()
            }
            "columns" => {
                let separator = ['\t', ';', '|'].into_iter().find(|&at| written.contains(at));
                let names = written.split(separator.unwrap_or(',')).take(100);
                self.names = names.map(|name| name.trim().to_owned()).collect();
                true
            }
            "tags" | "notetype" | "deck" | "if matches" | "match scope" => true,
            _ => return false,
        };
        self.is_anki = true;
        is_valid
    }
}
