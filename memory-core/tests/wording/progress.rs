//! All that is said of more than one game: series, study, records and statistics.

use std::time::Duration;

use memory_core::locale::Locale;
use memory_core::progress::{
    Day, Entry, History, HistoryNotice, Moment, NamedList, Scope, Series, Settings, Study,
};
use memory_core::sitting::{Setup, Sitting};

use crate::games::{list, play, setups};

const BAD_LINKS: &str = "x=1 rows=x rows=3&cols=3 rows=0 rows=99&cols=98 swaps=99999999 delay=x \
    challenge=x from-round=2 stall-limit=1 help=9 faces=own";

fn at(day: i64) -> Moment {
    Moment::new(1_798_718_400_000 + day * 86_400_000, 0)
}

/// Plays a round, tells how it went, and adds it to the history.
fn finish(round: &mut Sitting, history: &mut History, day: i64, id: u32) -> Vec<String> {
    let mut said = Vec::new();
    play(round, |round, _| {
        said.extend(round.correction().map(|shown| round.words().correction(shown)));
    });
    let seconds = [200, 61, 120, 60, 45, 1][id as usize % 6];
    let entry = Entry::new(round, at(day), Some(Duration::from_secs(seconds)), id).unwrap();
    said.extend(entry.sentences(Some(history)));
    history.add(&entry);
    said
}

fn of_stats(history: &History, day: i64) -> Vec<String> {
    let animals = || NamedList::new(None, "Animals", &list(20));
    let (first, last) = (Day::of(at(1)), Day::of(at(3)));
    let scopes = [
        Scope::default(),
        Scope::default().with_list(animals()),
        Scope::default().with_list(animals()).with_since(Day::of(at(900))),
        Scope::default().with_until(last),
        Scope::default().with_since(first).with_until(last),
    ];
    let mut said = Vec::new();
    for scope in scopes {
        let stats = history.stats_within(&scope, at(day));
        let lines = [stats.lines(true), stats.lines(false)].concat();
        said.extend(lines.into_iter().filter(|line| !line.is_empty()));
    }
    said
}

fn of_series() -> Vec<String> {
    let mut said = of_stats(&History::default(), 0);
    let mut history = History::default();
    let even = Setup::new(1).with_players("Ann,bot:even".parse().unwrap());
    let mut all = vec![even.clone()];
    all.extend(setups().into_iter().take(72));
    all.push(even);
    for (number, setup) in all.into_iter().enumerate() {
        let mut series = Series::of_games(setup);
        for id in 0..4 {
            let (mut round, notes) = series.deal(&history, at(0)).unwrap();
            said.extend(notes);
            said.extend(finish(&mut round, &mut history, id.into(), number as u32 + id));
            said.extend(series.finish(&round, &history));
        }
    }
    said.extend(of_stats(&history, 3));
    said
}

fn of_study() -> Vec<String> {
    let mut said = Vec::new();
    for (pairs, new_a_day) in [(1, 5), (3, 0), (3, 1), (9, 20), (20, 8)] {
        let study = Study::new(&list(pairs), Some("Ann")).with_new_a_day(new_a_day);
        let mut history = History::default();
        for (id, day) in (0..).zip([0, 0, 0, 1, 1, 1, 2, 2, 4, 4, 9, 9, 400]) {
            let outlook = study.outlook(&history, at(day));
            said.extend([
                outlook.standing().to_string(),
                outlook.standing().in_short(Locale::english()),
            ]);
            said.extend([outlook.today().to_string(), outlook.today().in_short(Locale::english())]);
            said.extend(outlook.reasons(Locale::english()));
            said.extend(outlook.pairs().iter().map(|pair| pair.stage().to_string()));

            let mut round = study.round(&history, None, (id + pairs) as u64, at(day)).unwrap();
            for front in study.to_meet(&round, &history) {
                round.meet(front);
            }
            said.extend(finish(&mut round, &mut history, day, id as u32));
            said.push(Study::recap(&round));
        }
        said.extend(of_stats(&history, 400));
    }
    said
}

fn of_files() -> Vec<String> {
    let mut round = Setup::new(3).with_players("Ann".parse().unwrap()).start().unwrap();
    round.resign(0).unwrap();
    let mut history = History::default();
    for (id, owner) in (0..).zip(["one", "two"]) {
        let entry = Entry::new(&round, at(0), None, id).unwrap();
        history.read(entry.line(), Some(owner)).unwrap();
    }
    history.read(&b""[..], Some("three")).unwrap();

    let mut said = of_stats(&history, 0);
    let notices = {
        use HistoryNotice::*;
        [Damaged(2), Newer(2), TooLong(2), More(1), More(2)]
    };
    said.extend(notices.map(|notice| notice.to_string()));
    said
}

pub fn sentences() -> Vec<String> {
    let mut said = [of_series(), of_study(), of_files()].concat();
    for link in BAD_LINKS.split(' ') {
        let series = link.parse().and_then(|settings: Settings| settings.series(&[], 0, at(0)));
        said.push(series.unwrap_err().to_string());
    }
    said
}
