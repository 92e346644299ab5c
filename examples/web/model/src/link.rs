//! The fragment of a link or a handout: what the page reads of it beside the settings.

/// The setting by which a fragment opens in the pupil's view.
pub(crate) const FOR_A_PUPIL: &str = "pupil=1";
pub(crate) const LANGUAGE: &str = "lang=";
/// Twice the longest link that the page makes.
const LONGEST_SEARCHED: usize = 60_000;
/// What comes before the fragment in a copy of the page.
const HANDOUT_TAG: &str = r#"<script id="handout" type="text/plain">"#;

/// The value of `deck` in a fragment.
pub(crate) fn deck_of(fragment: &str) -> Option<&str> {
    fragment.split('&').find_map(|setting| setting.strip_prefix("deck="))
}

/// The value of `lang` in a fragment.
pub(crate) fn language_in(fragment: &str) -> Option<&str> {
    // The cards come last and may be megabytes, which are not to be searched at every tap.
    let start = fragment.get(..LONGEST_SEARCHED).unwrap_or(fragment);
    start.split('&').find_map(|setting| setting.strip_prefix(LANGUAGE))
}

pub(crate) fn without_language(fragment: &str) -> String {
    let others = fragment.split('&').filter(|setting| !setting.starts_with(LANGUAGE));
    others.collect::<Vec<_>>().join("&")
}

pub(crate) fn is_for_a_pupil(fragment: &str) -> bool {
    fragment.split('&').any(|setting| setting == FOR_A_PUPIL || setting == "pupil")
}

/// The fragment in a copy of the page, if these bytes are one. It is empty in the page itself.
pub(crate) fn handout_in(bytes: &[u8]) -> Option<&str> {
    let (_, rest) = std::str::from_utf8(bytes).ok()?.split_once(HANDOUT_TAG)?;
    Some(rest.split_once("</script>")?.0)
}
