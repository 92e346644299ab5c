//! Text from before Unicode, in which a few words leave the encoding in doubt.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, KOI8_R, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257,
};
use memory_core::deck::Notice;

use crate::{advised, read, told};

fn list_of(words: &str, encoding: &'static Encoding) -> Vec<u8> {
    let rows: String =
        words.split(' ').zip('a'..).map(|(word, key)| format!("{key}{key}\t{word}\r\n")).collect();
    encoding.encode(&rows).0.into_owned()
}

#[test]
fn a_few_words_are_enough() {
    for (words, encoding) in [
        ("犬 猫 鳥 魚", SHIFT_JIS),
        ("山 川 木 水", SHIFT_JIS),
        ("いぬ ねこ とり うま", SHIFT_JIS),
        ("狗 猫 鸟 鱼", GBK),
        ("老師 學生 朋友 謝謝", BIG5),
        ("개 고양이 새 말", EUC_KR),
        ("Bär Löwe Kühe Fuß", MACINTOSH),
        ("école élève forêt garçon", MACINTOSH),
        ("Bär Löwe Kühe Fuß", WINDOWS_1252),
        ("école Bär niño forêt Fuß maçã", WINDOWS_1252),
        ("½ m² 5µm 20°C 3×4 £5 café", WINDOWS_1252),
        ("żółw wąż gęś łoś", WINDOWS_1250),
        ("kuş ağaç ışık köpek", WINDOWS_1254),
        ("сова коза белка ёж", WINDOWS_1251),
        ("сова коза белка улитка", KOI8_R),
        ("γάτα σκύλος πουλί ψάρι", WINDOWS_1253),
    ] {
        let deck = read(list_of(words, encoding)).unwrap();
        let backs: Vec<&str> = deck.pairs().iter().map(|[_, back]| back.as_str()).collect();
        assert_eq!(backs.join(" "), words, "{}", told(&deck));
    }
}

#[test]
fn the_likely_others_are_offered_with_a_sample() {
    let bytes = list_of("ēzelis zivs", WINDOWS_1257);
    assert_ne!(read(&bytes).unwrap().pairs()[0][1], "ēzelis");
    let deck = advised(&bytes, "In Windows-1257 it would read \"ēzelis\".");
    assert_eq!(deck.pairs()[0][1], "ēzelis");
    assert_eq!(deck.notices(), []);
}

#[test]
fn a_long_list_leaves_no_doubt() {
    let words = "сова коза белка улитка черепаха медведь лошадь корова собака кошка курица лягушка \
        воробей ворона журавль ласточка бабочка муравей кузнечик стрекоза ящерица крокодил обезьяна верблюд \
        пингвин носорог бегемот леопард кенгуру дельфин";
    let rows: String =
        words.split(' ').zip(1..).map(|(word, n)| format!("{word}\tbeast {n}x\n")).collect();
    let deck = read(WINDOWS_1251.encode(&rows).0).unwrap();
    assert!(matches!(deck.notices(), [Notice::GuessedEncoding { .. }]), "{}", told(&deck));
}
