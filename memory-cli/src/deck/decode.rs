//! From bytes to text with LF line ends.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Notices;

const SAVE_AS: &str = "save it as \"CSV UTF-8\"";

pub fn to_text(bytes: &[u8], notices: &mut Notices) -> Result<String, String> {
    refuse_other_formats(bytes)?;
    let text = if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        strictly(encoding, &bytes[mark..])?
    } else if let Some((encoding, text)) = unmarked_utf_16(bytes) {
        notices
            .about_file(format!("Read as {}. If letters look wrong, {SAVE_AS}.", encoding.name()));
        text
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.to_owned()
    } else {
        notices.about_file(format!(
            "Not UTF-8, so read as Windows-1252. If letters look wrong, {SAVE_AS}."
        ));
        WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned()
    };

    // A stray control character in a face is shown as text. Many mean that this is no text at all.
    let controls =
        text.chars().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\x1b').count();
    if controls > 8 && controls > text.len() / 20 {
        return Err(format!(
            "it is not a text file: open it in the program that made it, and {SAVE_AS}"
        ));
    }
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"))
}

fn refuse_other_formats(bytes: &[u8]) -> Result<(), String> {
    let workbook = format!("in a spreadsheet, {SAVE_AS}");
    let anki = "in Anki, choose File, Export, \"Notes in Plain Text\"";
    let starts = |magic: &[u8]| bytes.starts_with(magic);
    Err(if starts(b"PK\x03\x04") || starts(b"PK\x05\x06") {
        format!("it is a workbook or an Anki package, not a text file: {workbook}; {anki}")
    } else if starts(b"\xd0\xcf\x11\xe0") || starts(b"<?xml") {
        format!("it is a workbook or a document, not a plain list: {workbook}")
    } else if starts(b"SQLite format 3\0") {
        format!("it is a database such as an Anki collection, not a text file: {anki}")
    } else if starts(b"%PDF-") || starts(b"{\\rtf") {
        "it is a formatted document: save the list as plain text".to_owned()
    } else if starts(b"\xff\xfe\0\0") || starts(b"\0\0\xfe\xff") {
        format!("it is UTF-32 text: {SAVE_AS}")
    } else {
        return Ok(());
    })
}

/// A byte order mark is a promise, so what breaks it is damage.
fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, String> {
    let (text, had_errors) = encoding.decode_without_bom_handling(bytes);
    if !had_errors {
        return Ok(text.into_owned());
    }
    let line =
        text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
    Err(format!(
        "line {line}: it is not valid {}, as the file claims to be: {SAVE_AS}",
        encoding.name()
    ))
}

/// In the right byte order, UTF-16 has ASCII line ends and separators whatever its script.
fn unmarked_utf_16(bytes: &[u8]) -> Option<(&'static Encoding, String)> {
    if !bytes.contains(&0) {
        return None;
    }
    let ascii = |text: &str| {
        text.bytes().filter(|byte| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=b'~')).count()
    };
    let decode = |encoding: &'static Encoding| {
        Some((
            encoding,
            encoding.decode_without_bom_handling_and_without_replacement(bytes)?.into_owned(),
        ))
    };
    let (encoding, text) =
        [UTF_16BE, UTF_16LE].into_iter().filter_map(decode).max_by_key(|(_, text)| ascii(text))?;
    // UTF-8 with a stray NUL also decodes, but to next to no ASCII.
    let share = if str::from_utf8(bytes).is_ok() { 4 } else { 12 };
    (ascii(&text) * share >= text.chars().count()).then_some((encoding, text))
}
