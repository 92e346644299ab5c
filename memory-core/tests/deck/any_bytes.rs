use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{data, read, samples, told};

fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        ",",
        ";",
        "\t",
        "\n",
        "\r",
        "\"",
        " ",
        "a",
        "B",
        "ä",
        "犬",
        "\x1b[2J",
        "\0",
        "<b>",
        "<",
        "&#27;",
        "&",
        "[sound:",
        "]",
        "#",
        "#html:true\n",
        "#separator:",
        "sep=",
        "#deck column:1\n",
        " - ",
        "=",
        ":",
        "|",
        "\n|-|-|\n",
        "{{c1::",
        "}}",
        "1. ",
        "**",
        "\u{301}",
        "\u{2800}",
        "\u{feff}",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..30)
        .prop_map(|pieces| pieces.concat().into_bytes())
}

fn damaged_samples() -> impl Strategy<Value = Vec<u8>> {
    let files: Vec<Vec<u8>> = samples().keys().map(|name| data(&format!("lists/{name}"))).collect();
    let edits = prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4);
    (prop::sample::select(files), edits).prop_map(|(mut bytes, edits)| {
        edits.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_bytes_give_a_playable_deck_or_an_error(bytes in prop_oneof![any::<Vec<u8>>(), fragments(), damaged_samples()]) {
        match read(&bytes) {
            Ok(deck) => {
                let pairs = deck.pairs();
                prop_assert!(!pairs.is_empty());
                for (index, pair) in pairs.iter().enumerate() {
                    prop_assert!(pair.iter().all(|face| !face.trim().is_empty() && !face.contains(char::is_control)));
                    prop_assert!(!pairs[..index].iter().flatten().any(|face| pair.contains(face)));
                }
                prop_assert!(!(told(&deck).replace('\n', "") + &deck.reading().to_string()).contains(char::is_control));
            }
            Err(cause) => prop_assert!(!cause.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn whatever_a_csv_writer_wrote_is_read_back(
        texts in prop::collection::vec(["[a-zä犬,;\"']{0,6}", "[a-zä犬,;\"']{0,6}"], 1..8),
        separator in prop::sample::select(b"\t;,".to_vec()),
    ) {
        let numbered = |(row, [front, back]): (usize, &[String; 2])| [format!("{front}f{row}"), format!("{back}b{row}")];
        let pairs: Vec<[String; 2]> = texts.iter().enumerate().map(numbered).collect();
        let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
        pairs.iter().try_for_each(|pair| writer.write_record(pair))?;
        prop_assert_eq!(read(writer.into_inner()?)?.pairs().to_vec(), pairs);
    }
}
