//! What each form of the command line does.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use clap::Parser;

use crate::args::{Cli, Command, PlayFlags, SeriesFlags, Wording};
use crate::failure::Failure;
use crate::history::HistoryFile;
use crate::rounds::Rounds;
use crate::save::{self, SaveFile};
use crate::screen::{self, is_live};
use crate::{lists, play, settings, stats, text};

pub fn run() -> Result<(), Failure> {
    // Past a limit on file size, a write must fail rather than kill the program.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;

    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => return Ok(help.print()?),
        Err(error) => return Err(Failure::Usage(error)),
    };
    match &cli.command {
        None => {
            let settings = settings::of_game(&cli.game, &cli.series).map_err(Failure::flags)?;
            let history_file = HistoryFile::new(&cli.play, is_live());
            let rounds =
                Rounds::new(settings, cli.game.deck.as_deref(), &cli.series, history_file)?;
            start(rounds, &cli.series, &cli.play)
        }
        Some(Command::Study { deck, new, words, series, play }) => {
            let settings = settings::of_study(series, *new).map_err(Failure::flags)?;
            let rounds = Rounds::new(settings, Some(deck), series, HistoryFile::new(play, true))?;
            if *words { list_words(rounds) } else { start(rounds, series, play) }
        }
        Some(Command::Resume { file, play }) => resume(file, play),
        Some(Command::Review { file, json, wording }) => review(file, *json, *wording),
        Some(Command::Deck { deck, notes, flags }) => lists::print(deck, flags, *notes),
        Some(Command::Stats(flags)) => stats::print(flags),
    }
}

fn start(mut rounds: Rounds<'_>, series: &SeriesFlags, flags: &PlayFlags) -> Result<(), Failure> {
    let sitting = rounds.deal()?;
    let create =
        |path| SaveFile::create(path, &sitting).map_err(|cause| Failure::file(path, cause));
    let file = series.save.as_deref().map(create).transpose()?;
    play::run(rounds, sitting, file, flags)
}

fn list_words(mut rounds: Rounds<'_>) -> Result<(), Failure> {
    let words = rounds.outlook().map(|outlook| rounds.notes.words(&outlook)).unwrap_or_default();
    let notices = rounds.history_file.take_notices().into_iter().map(|notice| notice.text);
    let lines: Vec<String> = words.into_iter().chain(notices).collect();
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

fn resume(path: &Path, flags: &PlayFlags) -> Result<(), Failure> {
    let (file, sitting) = SaveFile::open(path).map_err(|cause| Failure::file(path, cause))?;
    let mut history_file = HistoryFile::new(flags, is_live() || sitting.is_study());
    history_file.tell(format!("Resumed from {}.", text::path(path)));
    play::run(Rounds::resumed(history_file), sitting, Some(file), flags)
}

fn review(path: &Path, json: bool, wording: Wording) -> Result<(), Failure> {
    let sitting = save::load(path).map_err(|cause| Failure::file(path, cause))?;
    let review = sitting.review().map_err(|cause| Failure::file(path, cause))?;
    let (mut out, words) = (BufWriter::new(io::stdout()), wording.of(&sitting));
    if json {
        sitting.write_review_json(&review, &mut out)?;
    } else {
        let lines = [words.result(), screen::review_lines(words, &review)].concat();
        screen::write_lines(&mut out, &lines, wording)?;
    }
    Ok(out.flush()?)
}
