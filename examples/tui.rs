//! A full-screen front end with arrows and mouse, against a bot. It holds no rule of its own.
//!
//! `cargo run --example tui -- hard`

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, stdout};
use std::time::{Duration, Instant};

use clap::Parser;
use memory_core::{Board, Ending, Level, Next, Pos, Reason, Seat, Table};
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::event::{KeyCode, KeyModifiers, MouseEventKind};
use ratatui::crossterm::execute;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};
use ratatui::{DefaultTerminal, Frame};

const SIDE: usize = 4;
/// How long a miss shows, and how long the bot takes over a flip.
const BEAT: Duration = Duration::from_millis(1000);

/// Play memory against a bot, full screen.
#[derive(Parser)]
struct Args {
    #[arg(default_value = "medium")]
    level: Level,
    #[arg(long)]
    seed: Option<u64>,
}

struct App {
    table: Table,
    cursor: Pos,
    note: String,
    last_change: Instant,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let table = Table::new(
        Board::<SIDE, SIDE>::from_seed(seed),
        &[Seat::Person, Seat::Bot(args.level)],
        seed,
    )?;
    let mut app = App {
        table,
        cursor: Pos { col: 0, row: 0 },
        note: String::new(),
        last_change: Instant::now(),
    };

    let mut terminal = ratatui::try_init()?;
    let played = execute!(stdout(), EnableMouseCapture).and_then(|()| app.run(&mut terminal));
    ratatui::restore();
    execute!(stdout(), DisableMouseCapture)?;
    Ok(played?)
}

/// Where a card is drawn, and so where it is clicked.
fn card_area(pos: Pos) -> Rect {
    Rect::new(2 + 12 * pos.col as u16, 2 + 4 * pos.row as u16, 11, 3)
}

impl App {
    fn run(&mut self, terminal: &mut DefaultTerminal) -> io::Result<()> {
        loop {
            terminal.draw(|frame| self.draw(frame))?;
            if event::poll(Duration::from_millis(50))? && !self.handle(&event::read()?) {
                return Ok(());
            }
            if self.last_change.elapsed() >= BEAT {
                self.beat();
            }
        }
    }

    fn beat(&mut self) {
        match self.table.next() {
            Next::Conceal => self.table.conceal(),
            Next::Bot => {
                let passes =
                    matches!(self.table.play_bot(), Some((_, Reason::Pass | Reason::PassToEnd)));
                self.note = if passes { "The bot passes.".into() } else { String::new() };
            }
            Next::Person | Next::Over(_) => return,
        }
        self.last_change = Instant::now();
    }

    /// Returns whether to go on.
    fn handle(&mut self, event: &Event) -> bool {
        let Pos { col, row } = &mut self.cursor;
        match event {
            Event::Key(key) if key.is_press() => match key.code {
                KeyCode::Char('q') | KeyCode::Esc => return false,
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return false,
                KeyCode::Left => *col = (*col + SIDE - 1) % SIDE,
                KeyCode::Right => *col = (*col + 1) % SIDE,
                KeyCode::Up => *row = (*row + SIDE - 1) % SIDE,
                KeyCode::Down => *row = (*row + 1) % SIDE,
                KeyCode::Enter | KeyCode::Char(' ') => self.flip(),
                KeyCode::Char('h') => {
                    self.cursor = self.table.hint().map_or(self.cursor, |hint| hint.pos)
                }
                _ => {}
            },
            Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Down(_)) => {
                let is_hit = |&pos: &Pos| card_area(pos).contains((mouse.column, mouse.row).into());
                if let Some(pos) = self.table.view().size().positions().find(is_hit) {
                    self.cursor = pos;
                    self.flip();
                }
            }
            _ => {}
        }
        true
    }

    fn flip(&mut self) {
        match self.table.flip(self.cursor) {
            Ok(_) => (self.note, self.last_change) = (String::new(), Instant::now()),
            Err(_) if self.table.next() == Next::Conceal => {}
            Err(refusal) => self.note = format!("No: {refusal}."),
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let view = self.table.view();
        let window = frame.area();
        for pos in view.size().positions() {
            let face = match view.card(pos) {
                None => Line::from("░░░░░").blue(),
                Some(card) if view.turned().any(|turned| turned == pos) => {
                    format!("[ {card} ]").yellow().bold().into()
                }
                Some(card) => Line::from(card.to_string()).green(),
            };
            let border = if pos == self.cursor { BorderType::Double } else { BorderType::Rounded };
            let card = Paragraph::new(face).centered().block(Block::bordered().border_type(border));
            frame.render_widget(card, card_area(pos).intersection(window));
        }

        let winner = match view.winners().collect::<Vec<_>>()[..] {
            [0] => "You win!",
            [1] => "The bot wins.",
            _ => "Draw.",
        };
        let state = match self.table.next() {
            Next::Person => "Your turn.".to_owned(),
            Next::Bot => "The bot's turn.".to_owned(),
            Next::Conceal => "No match.".to_owned(),
            Next::Over(Ending::Cleared) => winner.to_owned(),
            Next::Over(Ending::Stalled) => format!("Stalled. {winner}"),
        };
        let (scores, idle) = (view.scores(), view.idle_turns_left());
        let stall = if idle <= 4 { format!("Idle turns left: {idle}") } else { String::new() };
        let status = format!(
            "You {}, bot {}   Turns {}   {state}   {stall}",
            scores[0],
            scores[1],
            view.turns()
        );
        let keys = "Arrows and Enter, or click a card.   h: hint   q: quit";
        for (y, text) in [(0, status.bold()), (19, self.note.as_str().into()), (21, keys.into())] {
            frame.render_widget(text, Rect::new(2, y, 76, 1).intersection(window));
        }
    }
}
