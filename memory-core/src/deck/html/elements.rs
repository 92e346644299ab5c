//! What the name of an element says about it.

/// Whether the element parts words.
#[rustfmt::skip]
pub(super) fn is_block(name: &str) -> bool {
    matches!(name,
        "article" | "aside" | "blockquote" | "body" | "br" | "caption" | "center" | "dd"
        | "details" | "div" | "dl" | "dt" | "fieldset" | "figcaption" | "figure" | "footer" | "h1"
        | "h2" | "h3" | "h4" | "h5" | "h6" | "header" | "hr" | "html" | "li" | "main" | "nav" | "ol"
        | "p" | "pre" | "section" | "summary" | "table" | "tbody" | "td" | "tfoot" | "th" | "thead"
        | "tr" | "ul" | "address" | "form" | "legend")
}

/// Whether the element never has content.
#[rustfmt::skip]
pub(super) fn is_void(name: &str) -> bool {
    matches!(name,
        "area" | "br" | "col" | "embed" | "hr" | "img" | "input" | "link" | "meta" | "source"
        | "track" | "wbr")
}

#[rustfmt::skip]
pub(super) fn is_common(name: &str) -> bool {
    let is_inline = matches!(name,
        "a" | "abbr" | "audio" | "b" | "big" | "cite" | "code" | "del" | "em" | "font" | "i" | "ins"
        | "kbd" | "mark" | "q" | "rb" | "rp" | "rt" | "ruby" | "s" | "small" | "span" | "strike"
        | "strong" | "sub" | "sup" | "tt" | "u" | "video");
    let is_from_word = matches!(name.split_once(':'), Some(("o" | "v" | "w", _)));
    is_inline || is_block(name) || is_void(name) || is_from_word
}
