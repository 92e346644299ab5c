//! Anki packages that are damaged, or that unpack to too much.

use std::io::Cursor;

use memory_core::deck::DeckError::{DamagedPackage, TooMuchContent};
use memory_core::deck::{Deck, DeckError, Media};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::packages::{fixture, part, zipped};
use crate::read;
use crate::seeded::seeded;

const PAGE: usize = 512;
/// The first byte of a page of a table that has children.
const INNER_PAGE: u8 = 5;

fn database() -> Vec<u8> {
    part("pages-512.apkg", "collection.anki21")
}

fn read_database(database: &[u8]) -> Result<Deck, DeckError> {
    read(zipped(&[("collection.anki21", database)]))
}

/// A Zstandard frame of `count` blocks, each of which repeats a byte `length` times.
fn frame(count: usize, length: u32) -> Vec<u8> {
    let mut frame = b"\x28\xb5\x2f\xfd\x00\x58".to_vec();
    for block in 1..=count {
        let header = length << 3 | 0b10 | u32::from(block == count);
        frame.extend(&header.to_le_bytes()[..3]);
        frame.push(b'a');
    }
    frame
}

#[test]
fn a_package_that_is_cut_off_is_damaged() {
    for name in ["current.apkg", "legacy.apkg", "genanki.apkg"] {
        let package = fixture(name);
        let half = &package[..package.len() / 2];
        assert_eq!(read(half), Err(DamagedPackage), "{name}");
        assert_eq!(Media::open(Cursor::new(half)).err(), Some(DamagedPackage), "{name}");
    }

    let packed = part("current.apkg", "collection.anki21b");
    assert_eq!(read(zipped(&[("collection.anki21b", &packed[..5000])])), Err(DamagedPackage));
    for length in [0, 50, PAGE, 20 * PAGE] {
        assert_eq!(read_database(&database()[..length]), Err(DamagedPackage), "{length}");
    }
}

#[test]
fn a_zeroed_page_loses_no_pair_in_silence() {
    let intact = database();
    let deck = read_database(&intact).unwrap();
    let mut refusals = 0;
    for start in (0..intact.len()).step_by(PAGE) {
        let mut damaged = intact.clone();
        damaged[start..start + PAGE].fill(0);
        match read_database(&damaged) {
            Ok(read) => assert_eq!(read, deck, "{start}"),
            Err(error) => {
                assert_eq!(error, DamagedPackage, "{start}");
                refusals += 1;
            }
        }
    }
    assert!(refusals > 40, "{refusals}");
}

#[test]
fn pages_in_a_circle_are_damage() {
    let mut own_children = database();
    for (page, number) in own_children.chunks_mut(PAGE).zip(1u32..) {
        if page[0] == INNER_PAGE {
            page[8..12].copy_from_slice(&number.to_be_bytes());
        }
    }
    assert_eq!(read_database(&own_children), Err(DamagedPackage));

    // An overflow page starts with the number of the next.
    let mut own_overflow = database();
    for (page, number) in own_overflow.chunks_mut(PAGE).zip(1u32..) {
        if page[..4] == (number + 1).to_be_bytes() {
            page[..4].copy_from_slice(&number.to_be_bytes());
        }
    }
    assert_eq!(read_database(&own_overflow), Err(DamagedPackage));
}

#[test]
fn a_bomb_is_refused() {
    let huge = frame(10_000, 128 << 10);
    let endless = frame(100_000, 0);
    for bomb in [&huge, &endless] {
        assert_eq!(read(zipped(&[("collection.anki21b", bomb)])), Err(TooMuchContent));
    }
    let package = zipped(&[("collection.anki21b", b""), ("media", &huge)]);
    assert_eq!(Media::open(Cursor::new(package)).err(), Some(TooMuchContent));

    assert_eq!(Media::open(Cursor::new(fixture("zip-bomb.apkg"))).err(), Some(TooMuchContent));
}

#[test]
fn a_small_package_cannot_make_endless_cards() {
    assert_eq!(read(fixture("endless-clozes.apkg")), Err(TooMuchContent));
}

#[test]
fn one_bad_file_leaves_the_others() {
    let list = part("media.apkg", "media");
    let package = zipped(&[
        ("collection.anki21b", b""),
        ("media", &list),
        ("0", &frame(1000, 128 << 10)),
        ("1", b"not packed"),
        ("2", &frame(1, 3)),
    ]);
    let mut media = Media::open(Cursor::new(package)).unwrap();
    assert_eq!(media.file("owl.wav"), Err(TooMuchContent));
    assert_eq!(media.file("owl.png"), Err(DamagedPackage));
    assert_eq!(media.file("grün & rund.png"), Ok(Some(b"aaa".to_vec())));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_damage_gives_pairs_or_says_so(
        is_packed in any::<bool>(),
        edits in prop::collection::vec(any::<(Index, u8)>(), 1..8),
    ) {
        let (name, mut bytes) = match is_packed {
            true => ("collection.anki21b", part("media.apkg", "collection.anki21b")),
            false => ("collection.anki21", database()),
        };
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        match read(zipped(&[(name, &bytes)])) {
            Ok(deck) => prop_assert!(!deck.pairs().is_empty()),
            Err(error) => prop_assert!(matches!(error, DamagedPackage | TooMuchContent), "{error}"),
        }
    }
}
