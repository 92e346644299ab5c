//! Cards on paper.

use memory_web_model::{Cutout, Printing};

use crate::device::Device;
use crate::user::words;

fn printed(text: &str, part: usize) -> (Vec<Cutout>, Vec<String>) {
    let mut device = Device::new(1);
    let list = device.paste(text);
    Printing { part, has_backs: false }.cutouts(device.list(list), device.page().locale())
}

#[test]
fn what_reads_as_something_else_upside_down_is_underlined() {
    let (cards, _) = printed("Front\tBack\n6\tsix\n9\t69\n81\t10\nb\t7", 0);
    let underlined = cards.iter().filter(|card| card.is_underlined).map(|card| &*card.label);
    assert_eq!(underlined.collect::<Vec<_>>(), ["6", "9", "81", "b"]);
}

#[test]
fn every_pair_is_printed_and_what_is_cut_or_ambiguous_is_told() {
    let long = "many words ".repeat(150);
    let (cards, notices) =
        printed(&format!("Front\tBack\nbank\tUfer\nshore\tUfer\nessay\t{long}"), 0);
    assert_eq!(cards.len(), 6);
    assert!(cards[5].parts.concat().ends_with('…'));
    assert!(notices[0].starts_with("Too much text") && notices[0].contains("(1 card): many words"));
    assert!(notices[1].ends_with("(1 pair): shore = Ufer."));
    assert_eq!(printed(&words("", 501), 1).0[0].label, "q500");
}

#[test]
fn a_word_stays_whole_while_it_can_be_read() {
    let (cards, _) = printed(
        "Front\tBack\nSchmetterlingsflügel\tDonaudampfschifffahrtsgesellschaftskapitän\na\tb",
        0,
    );
    assert_eq!(cards[0].parts.len(), 1);
    assert!(cards[1].parts.len() > 1);
}
