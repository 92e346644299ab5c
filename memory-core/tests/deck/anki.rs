//! Fields as Anki shows them.

use crate::{check, read};

/// An export with `field` as the front of its only note.
fn export(field: &str) -> String {
    format!("#separator:tab\n#html:true\n\"{}\"\tback", field.replace('"', "\"\""))
}

#[track_caller]
fn check_faces(cases: &[(&str, &str)]) {
    for (field, face) in cases {
        assert_eq!(read(export(field)).unwrap().pairs(), [[*face, "back"]], "{field}");
    }
}

#[test]
fn raised_and_lowered_text_keeps_its_height() {
    check_faces(&[
        ("10<sup>2</sup>", "10²"),
        ("H<SUB>2</SUB>O", "H₂O"),
        ("10<sup>&minus;<b>1</b>2</sup> m", "10⁻¹² m"),
        ("m<span style='color: red; Vertical-Align: super !important'>3</span>", "m³"),
        ("CO<span style=\"vertical-align:sub\">2</span>", "CO₂"),
        ("<div>x<sup>2</div>y", "x² y"),
        ("x<sup>1/q</sup>", "x^(1/q)"),
        ("e<sup>x<sup>2</sup></sup>", "e^(x^(2))"),
    ]);
}

#[test]
fn only_blocks_and_breaks_part_words() {
    check_faces(&[
        ("un<ins>do</ins>ne", "undone"),
        ("un<del>do</del>ne", "undone"),
        ("o<abbr title='a > b'>w</abbr><wbr>l", "owl"),
        ("o<my-mark>w</my-mark>l<o:p>", "owl"),
        ("a<br>b<BR/>c<div>d</div>e<p>f<LI>g</td>h", "a b c d e f g h"),
        ("a<span style='display:block'>b</span>c", "a b c"),
        ("<q>owl</q>", "“owl”"),
    ]);
}

#[test]
fn what_is_not_seen_is_left_out() {
    check_faces(&[
        ("o<!-- <b>x</b> -->wl", "owl"),
        ("o<div style='display: none'>x<div>y</div><br>z</div>wl", "owl"),
        ("o<span hidden>x</span><img hidden src=a.png>wl", "owl"),
        ("<style>b{}</style><b>owl<script>if (a<b) c('</b>')</script></b>", "owl"),
        ("<ruby>梟<rp>(</rp><rt>ふくろう</rt><rp>)</rp></ruby>だ", "梟だ"),
        ("<ruby><rb>山<rt>や<rb>羊<rt>ぎ</ruby>だ", "山羊だ"),
        ("owl[sound:a.mp3][anki:tts lang=en_US]an <b>owl</b>[/anki:tts]", "owl"),
        ("<![if !supportLists]>owl<![endif]>", "owl"),
    ]);
}

#[test]
fn what_only_looks_like_a_tag_stays() {
    for text in [
        "List<T>",
        "List<B>",
        "List<object>",
        "Map<K, V>",
        "Vec<String>",
        "Vec<Option<Table>>",
        "Vec<Style>",
        "vector<std::string>",
        "a<b",
        "x <y",
        "a<b and c>d",
        "1 < 2 > 0 <3",
        "</end>",
        "<https://example.org/>",
    ] {
        check_faces(&[(text, text), (&format!("<b>{text}</b>&nbsp;"), text)]);
    }
    check_faces(&[("<B>owl</b>", "owl"), ("<b>owl", "owl"), ("&lt;b&gt; &amp;lt;", "<b> &lt;")]);
}

#[test]
fn a_tag_with_bare_attributes_is_meant_if_an_end_tag_is_left_for_it() {
    check_faces(&[
        ("<b>o<b lang>w</b>l</b>", "owl"),
        ("<details open>owl</details>", "owl"),
        ("<span>o<span hidden>x</span>wl", "owl"),
    ]);
}

#[test]
fn mathematics_stays_as_it_was_typed() {
    check_faces(&[
        (r"\(a &lt; b^2\)", r"\(a < b^2\)"),
        ("[$]x_1[/$]", "[$]x_1[/$]"),
        ("<anki-mathjax>x^2</anki-mathjax>", "x^2"),
    ]);
}

#[test]
fn a_gap_can_be_on_several_cards() {
    let cards = [["[…] eats mice", "owl"], ["[…] eats [food]", "owl, mice"]];
    check(export("{{c1,2::owl}} eats {{c2::mice::food}}"), &cards, &[]);
    check(export("{{c0::an}} {{c,3,::owl}}"), &[["an […]", "owl"]], &[]);
    check(export("{{c1::10<sup>2</sup>}} is 100"), &[["[…] is 100", "10²"]], &[]);
}

#[test]
fn an_image_occlusion_makes_no_card() {
    let note = "{{c1::image-occlusion:rect:left=.1:top=.2:width=.3:height=.4:oi=1}}";
    for is_html in [true, false] {
        let list = format!("#separator:tab\n#html:{is_html}\n{note}\ta.png\nowl\tEule");
        check(list, &[["owl", "Eule"]], &["Line 3: skipped"]);
    }
}

#[test]
fn endless_markup_is_read_in_one_pass() {
    for piece in ["<a x=\"<a y\" ", "<b>", "</b>", "<x", "<sup>1", "[sound:", "{{c1,", "&#1;"] {
        let list = export(&piece.repeat(100_000)) + "\nowl\tEule";
        assert_eq!(read(list).unwrap().pairs(), [["owl", "Eule"]], "{piece}");
    }
}
