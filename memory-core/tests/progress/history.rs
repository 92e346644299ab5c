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
