//! What each form of the command line does.

use std::io::{self, BufReader, BufWriter, IsTerminal, Write};
use std::path::Path;

use clap::Parser;
use memory_core::sitting::Sitting;

use crate::args::{Cli, Command, ScreenFlags, Wording};
use crate::failure::Failure;
use crate::input::Keyboard;
use crate::play::{Pace, Play};
use crate::save::{self, SaveFile};
use crate::screen::{self, Screen};
use crate::setup::{self, Welcome};
use crate::{lists, text};

pub fn run() -> Result<(), Failure> {
    // Past a limit on file size, a write must fail rather than kill the program.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;

    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => return Ok(help.print()?),
        // Reported like our own errors, since it may quote an argument with control characters.
        Err(error) => return Err(Failure::flags(error.to_string().trim_start_matches("error: "))),
    };
    match cli.command {
        None => {
            let (sitting, welcome) = setup::new_game(&cli.game)?;
            let create = |path: &Path| {
                SaveFile::create(path, &sitting).map_err(|cause| Failure::file(path, cause))
            };
            let file = cli.game.save.as_deref().map(create).transpose()?;
            play(sitting, welcome, file, &cli.screen)
        }
        Some(Command::Resume { file: path, screen }) => {
            let (file, sitting) =
                SaveFile::open(&path).map_err(|cause| Failure::file(&path, cause))?;
            let notices = vec![format!("Resumed from {}.", text::path(&path))];
            play(sitting, Welcome { seed: None, notices }, Some(file), &screen)
        }
        Some(Command::Review { file, json, wording }) => review(&file, json, wording),
        Some(Command::Deck { deck, flags }) => lists::print(&deck, &flags),
    }
}

fn play(
    sitting: Sitting,
    welcome: Welcome,
    file: Option<SaveFile>,
    flags: &ScreenFlags,
) -> Result<(), Failure> {
    let is_terminal = io::stdout().is_terminal();
    let is_live = is_terminal && io::stdin().is_terminal();
    let mut out = BufWriter::new(io::stdout());
    let keyboard = Keyboard::new(BufReader::new(io::stdin()));
    let screen = Screen::new(&mut out, flags, is_terminal, is_live)?;
    let pace = Pace { is_live, delay: flags.delay };
    Play::new(sitting, file, keyboard, screen, pace).run(welcome, flags.review)
}

fn review(path: &Path, json: bool, wording: Wording) -> Result<(), Failure> {
    let sitting = save::load(path).map_err(|cause| Failure::file(path, cause))?;
    let review = sitting.review().map_err(|cause| Failure::file(path, cause))?;
    let (mut out, words) = (BufWriter::new(io::stdout()), wording.of(&sitting));
    if json {
        sitting.write_review_json(&review, &mut out)?;
    } else {
        let lines = [words.result(), screen::review_lines(words, &review)].concat();
        screen::write_lines(&mut out, &lines, screen::window(), wording)?;
    }
    Ok(out.flush()?)
}
