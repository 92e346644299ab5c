use std::io::{BufReader, Read, repeat};

use memory_core::progress::{Entry, History, HistoryError, HistoryNotice::*};
use memory_core::sitting::Setup;
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{at, entry};

const VERSION_1: &[u8] = include_bytes!("../data/history-1.jsonl");

fn line(minute: i64) -> String {
    String::from_utf8(entry(&Setup::new(1), &[], at(1, minute), 9).line().to_vec()).unwrap()
}

/// Every later release must pass this as it stands.
#[test]
fn a_version_1_history_opens_whole() {
    let mut history = History::default();
    assert_eq!(history.read(VERSION_1, None).unwrap(), []);
    let stats = history.stats(at(1, 0));
    let players: Vec<_> =
        stats.players.iter().map(|player| (&*player.name, player.games)).collect();
    assert_eq!((stats.games, players), (3, vec![("Player", 1), ("Zoë", 2)]));
    assert_eq!(
        (&stats.players[1].opponents[0].name, stats.players[1].opponents[0].lost),
        (&"Bot (60)".into(), 1)
    );
    assert_eq!(stats.pairs.iter().map(|pair| pair.missed).collect::<Vec<_>>(), [1, 1, 0]);
}

#[test]
fn a_bad_line_costs_no_other_and_a_repeat_counts_once() {
    let newer = |key: &str| {
        line(2).replacen(&format!("{key}{{\"version\":1"), &format!("{key}{{\"version\":9"), 1)
    };
    let start = [
        "\u{feff}",
        &line(0),
        &line(1)[..99],
        "\n\n",
        &newer(""),
        &newer("\"save\":"),
        &line(0).replace('\n', "\r\n"),
    ]
    .concat();
    let (long, end) = (repeat(b'x').take(50 << 20), format!("\n{}", line(3).trim_end()));
    let mut history = History::default();
    let notices =
        history.read(BufReader::new(start.as_bytes().chain(long).chain(end.as_bytes())), None);
    assert_eq!(notices.unwrap(), [Damaged(2), Newer(4), Newer(5), TooLong(7)]);
    assert_eq!(history.stats(at(1, 0)).games, 2);
    let many = line(0) + &"x\n".repeat(25);
    assert_eq!(history.read(many.as_bytes(), None).unwrap()[9..], [Damaged(11), More(15)]);
}

#[test]
fn what_is_no_history_is_known_for_that() {
    let mut sitting = Setup::new(1).start().unwrap();
    for other in [
        &sitting.to_save().unwrap()[..],
        b"dog,Hund\n",
        b"{\n  \"version\": 1\n}\n",
        b"{\"version\":3}",
    ] {
        assert!(!History::is_one(other));
    }
    assert!(matches!(
        History::default().read(&b"dog,Hund"[..], None),
        Err(HistoryError::NotAHistory)
    ));
    let whole = line(0);
    assert!((0..whole.len()).all(|torn| History::is_one(&whole.as_bytes()[..torn])));
    assert!(History::is_one(whole.replacen(":1,", ":7,", 1).as_bytes()));
    assert!(matches!(Entry::new(&sitting, at(1, 0), None, 0), Err(HistoryError::Unfinished)));
    sitting.resign(0).unwrap();
    assert!(Entry::new(&sitting, at(1, 0), None, 0).is_ok());
}

/// In UTF-16, each of these letters has the byte of a line feed.
fn awkward(minute: i64) -> Entry {
    entry(&Setup::new(1).with_players("上ਅĊ😀".parse().unwrap()), &[], at(1, minute), 9)
}

/// `lines` in each way that an editor or a shell may have saved them.
fn recoded(lines: &[u8]) -> Vec<Vec<u8>> {
    let plain = String::from_utf8(lines.to_vec()).unwrap();
    let mut files = Vec::new();
    for text in [format!("\u{feff}{}", plain.replace('\n', "\r\n")), plain] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into_bytes());
    }
    files
}

fn minutes_in(file: &[u8]) -> Vec<i64> {
    let minute = |entry: Entry| (entry.ended().unix_millis() - at(1, 0).unix_millis()) / 60_000;
    Entry::read_all(BufReader::with_capacity(7, file)).map(minute).collect()
}

fn has_whole_names(file: &[u8]) -> bool {
    Entry::read_all(file).all(|entry| entry.sitting().names() == ["上ਅĊ😀"])
}

#[test]
fn utf_16_is_read_whole_even_when_joined_with_other_files() {
    for first in recoded(&[awkward(0).line(), awkward(1).line()].concat()) {
        assert!(History::is_one(&first));
        for second in recoded(awkward(2).line()) {
            let mut history = History::default();
            assert_eq!(history.read(&[&first[..], &second].concat()[..], None).unwrap(), []);
            let stats = history.stats(at(1, 9));
            assert_eq!((stats.games, &*stats.players[0].name), (3, "上ਅĊ😀"));
        }
    }
    assert!(!History::is_one(&recoded(b"dog,Hund\n")[0]));
}

#[test]
fn a_line_is_added_in_the_encoding_of_the_file_wherever_that_is_torn() {
    let both = recoded(&[awkward(0).line(), awkward(1).line()].concat());
    for (one, both) in recoded(awkward(0).line()).into_iter().zip(both) {
        for cut in one.len()..=both.len() {
            let file = [&both[..cut], &awkward(2).line_after(&both[..cut])].concat();
            let minutes = minutes_in(&file);
            assert!(minutes == [0, 2] || minutes == [0, 1, 2], "{cut}: {minutes:?}");
        }
    }
    let without_mark = |minute| recoded(awkward(minute).line()).split_off(3);
    for (file, added) in without_mark(0).into_iter().zip(without_mark(1)) {
        assert_eq!(awkward(1).line_after(&file), added);
    }
}

#[test]
fn zeros_that_a_power_cut_left_are_not_taken_for_utf_16() {
    for torn in [&b"{\0\0\0\0\n"[..], b"\0{\0\0\n", b"\0\0\0\n"] {
        assert_eq!(minutes_in(&[awkward(0).line(), torn, awkward(1).line()].concat()), [0, 1]);
    }
}

#[test]
fn junk_that_looks_like_utf_16_costs_no_line_and_changes_no_encoding() {
    for junk in [&b"\xff\xfe junk\n"[..], b"\xff\xfejunk\n", b"\xfe\xffjunk\n", b"{\0\"\0\n"] {
        let file = [awkward(0).line(), junk].concat();
        assert_eq!(awkward(1).line_after(&file), awkward(1).line());
        assert_eq!(minutes_in(&[&file, awkward(1).line(), awkward(2).line()].concat()), [0, 1, 2]);
    }
}

#[test]
fn a_byte_that_is_lost_costs_only_its_line() {
    let lines = [awkward(0).line(), awkward(1).line(), awkward(2).line()].concat();
    for whole in recoded(&lines) {
        // Without its first bytes, nothing tells that a file is big-endian.
        let is_big_endian = matches!(whole[0], 0 | 0xfe);
        for lost in (0..150).skip(if is_big_endian { 4 } else { 0 }) {
            let file = [&whole[..lost], &whole[lost + 1..]].concat();
            assert!(minutes_in(&file).ends_with(&[1, 2]), "{lost} of {:?}", &whole[..4]);
            assert!(has_whole_names(&file), "{lost} of {:?}", &whole[..4]);
        }
    }
}

#[test]
fn a_line_is_read_back_after_a_torn_one_in_any_other_encoding() {
    for first in recoded(awkward(0).line()) {
        for second in recoded(awkward(1).line()) {
            for cut in 0..60 {
                let torn = [&first[..], &second[..cut]].concat();
                let file = [&torn[..], &awkward(2).line_after(&torn)].concat();
                assert_eq!(minutes_in(&file), [0, 2], "{:?}, {:?}", &first[..4], &second[..cut]);
                assert!(has_whole_names(&file));
            }
        }
    }
}

#[test]
fn files_joined_with_no_line_end_between_lose_only_the_two_lines_that_meet() {
    for first in recoded(awkward(0).line().trim_ascii_end()) {
        assert_eq!(minutes_in(&[&first, awkward(1).line(), awkward(2).line()].concat()), [2]);
    }
}

#[test]
fn a_line_of_utf_16_that_is_too_long_costs_no_other() {
    let long = format!("{{{}\n", "x".repeat(9 << 20));
    let file = &recoded(&[long.as_bytes(), awkward(1).line()].concat())[0];
    assert_eq!(History::default().read(&file[..], None).unwrap(), [TooLong(1)]);
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_edit_to_one_line_keeps_the_others(at_byte in 0..500_usize, byte in prop_oneof![b'0'..=b'9', any::<u8>()]) {
        let mut bytes = VERSION_1.to_vec();
        let last = VERSION_1.trim_ascii_end().iter().rposition(|&byte| byte == b'\n').unwrap() + 1;
        bytes[last + at_byte % (VERSION_1.len() - last)] = byte;
        let mut history = History::default();
        let notices = history.read(&bytes[..], None)?;
        let stats = history.stats(at(1, 0));
        prop_assert_eq!(stats.games, 2 + usize::from(notices.is_empty()));
        prop_assert!(!stats.lines(false).concat().contains(char::is_control));
    }
}
