//! The program in a real pseudo-terminal, with an emulator to read the screen from.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::{Folder, PROGRAM};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// What the terminal shows before the program starts.
pub const HISTORY: &str = "$ an earlier command";

pub struct Terminal {
    pub emulator: vt100::Parser,
    /// Everything that the terminal was sent, echo included.
    pub raw: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub home: Folder,
}

impl Terminal {
    /// Starts the program at 80 x 24.
    pub fn start(args: &[&str], env: &[(&str, &str)]) -> Self {
        Self::start_program(PROGRAM, args, env)
    }

    pub fn start_program(program: &str, args: &[&str], env: &[(&str, &str)]) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(program);
        let home = Folder::new();
        home.home().into_iter().for_each(|(name, path)| command.env(name, path));
        command.cwd(home.path(""));
        command.args(args);
        command.env("TERM", "xterm");
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"].iter().for_each(|name| command.env_remove(name));
        env.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let mut emulator = vt100::Parser::new(24, 80, 1000);
        emulator.process(format!("{HISTORY}\r\n").as_bytes());
        let keys = pty.master.take_writer().unwrap();
        Self { emulator, raw: Vec::new(), child, master: pty.master, keys, output, home }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// The screen, and all that scrolling back would show.
    pub fn everything(&mut self) -> String {
        let page = |offset| {
            self.emulator.screen_mut().set_scrollback(offset);
            self.screen()
        };
        (0..=1000).rev().step_by(20).map(page).collect()
    }

    #[track_caller]
    pub fn until(&mut self, is_reached: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_reached(self) {
            assert!(self.receive(deadline), "gave up waiting at:\n{}", self.screen());
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|terminal| terminal.screen().contains(text))
    }

    /// Lets time pass, as someone who reads the screen does.
    pub fn linger(&mut self, milliseconds: u64) -> &mut Self {
        let deadline = Instant::now() + Duration::from_millis(milliseconds);
        while self.receive(deadline) {}
        self
    }

    /// Waits for the program to end.
    pub fn ended(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        assert!(Instant::now() < deadline, "still running at:\n{}", self.screen());
        self.child.wait().unwrap()
    }

    fn receive(&mut self, deadline: Instant) -> bool {
        let Ok(chunk) =
            self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            return false;
        };
        self.emulator.process(&chunk);
        self.raw.extend(chunk);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
