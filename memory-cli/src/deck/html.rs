//! The text of an Anki field.

/// Tags that part words.
const BREAKS: [&str; 9] = ["br", "div", "p", "li", "tr", "td", "hr", "h1", "h2"];
/// Tags whose content is not text.
const HIDDEN: [&str; 2] = ["style", "script"];

/// `field` without its tags and sounds, and with its entities decoded.
pub fn to_text(field: &str) -> String {
    let (mut text, mut is_hidden) = (String::new(), false);
    for (index, piece) in field.split('<').enumerate() {
        let tag = piece
            .split_once('>')
            .filter(|_| index > 0)
            .and_then(|(tag, after)| Some((tag, tag_name(tag)?, after)));
        let visible = match tag {
            Some((tag, name, after)) => {
                if HIDDEN.contains(&name.as_str()) {
                    is_hidden = !tag.starts_with('/');
                }
                [if BREAKS.contains(&name.as_str()) { " " } else { "" }, after]
            }
            None => [if index > 0 { "<" } else { "" }, piece],
        };
        text.extend(visible.into_iter().filter(|_| !is_hidden));
    }
    html_escape::decode_html_entities(&without_sounds(&text)).into_owned()
}

/// `None` for what only looks like a tag, as in `1 < 2 > 0`.
fn tag_name(tag: &str) -> Option<String> {
    let tag = tag.strip_prefix('/').unwrap_or(tag);
    let name = tag
        .chars()
        .take_while(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_ascii_lowercase();
    tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!').then_some(name)
}

fn without_sounds(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = text
        .split_once("[sound:")
        .and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)))
    {
        kept += before;
        text = after;
    }
    kept + text
}
