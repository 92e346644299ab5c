//! A handout on a school's platform, by SCORM 1.2: who the learner is, and what is sent after each round.

mod marks;
mod package;
mod progress;

use std::time::Duration;

use memory_core::progress::{Day, PersonId};
use memory_core::sitting::tidy;
use serde::Deserialize;

pub use package::scorm_package;
pub(crate) use package::{MANIFEST, manifest};

use self::marks::Marks;
use self::progress::Progress;
use crate::effect::Effect;
use crate::frozen::LEARNER;
use crate::ids::fingerprint;
use crate::library::Person;
use crate::model::Model;

/// The standard's timespan has four digits for the hours.
const LONGEST_SESSION: u64 = 10_000 * 3600 - 1;

/// What the platform tells when the page opens, as its data model has it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Launch {
    pub student_id: String,
    pub student_name: String,
    pub lesson_status: String,
    pub score: String,
    pub suspend_data: String,
}

/// How it stands with the learner's results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// They have finished no round yet.
    NothingYet,
    /// With how many pairs they have never played.
    Sent {
        unplayed: usize,
    },
    Refused,
}

#[derive(Clone)]
pub(crate) struct Platform {
    learner: PersonId,
    /// Only what differs between the two is sent, so a window that is merely left open undoes nothing.
    taken: Progress,
    wanted: Progress,
    unplayed: usize,
    /// That of the games which `wanted` is about.
    changes_of_games: Option<usize>,
    is_refusing: bool,
    /// For how long the page was in sight, up to the time when it last came into sight.
    watched: Duration,
    in_sight_since: Option<Duration>,
}

impl Launch {
    /// The standard has "Last, First".
    fn name(&self) -> String {
        let name = match self.student_name.split_once(',') {
            Some((last, first)) => format!("{first} {last}"),
            None => self.student_name.clone(),
        };
        tidy(&name).chars().take(Person::LONGEST_NAME).collect()
    }

    fn progress(&self, today: Day) -> Progress {
        let is_completed = match self.lesson_status.as_str() {
            "completed" | "passed" => Some(true),
            "incomplete" => Some(false),
            _ => None,
        };
        Progress {
            is_completed,
            score: self.score.trim().parse().ok().filter(|score| (0.0..=100.0).contains(score)),
            marks: Marks::read(&self.suspend_data).unwrap_or(Marks::new(today)),
        }
    }
}

impl Platform {
    fn values(&self, now: Duration) -> Vec<(&'static str, String)> {
        let watched = self.watched
            + self.in_sight_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        let seconds = watched.as_secs().min(LONGEST_SESSION);
        let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        // Without `suspend`, some platforms start the next visit afresh.
        let mut values =
            vec![("cmi.core.session_time", time), ("cmi.core.exit", "suspend".to_owned())];

        let Self { taken, wanted, .. } = self;
        if wanted.is_completed != taken.is_completed {
            let status = if wanted.is_completed == Some(true) { "completed" } else { "incomplete" };
            values.push(("cmi.core.lesson_status", status.to_owned()));
        }
        if let Some(score) = wanted.score.filter(|_| wanted.score != taken.score) {
            values.push(("cmi.core.score.min", "0".to_owned()));
            values.push(("cmi.core.score.max", "100".to_owned()));
            values.push(("cmi.core.score.raw", score.to_string()));
        }
        if wanted.marks != taken.marks {
            values.push(("cmi.suspend_data", wanted.marks.to_text()));
        }
        values
    }
}

impl Model {
    /// `None` unless the page is on a platform.
    pub fn delivery(&self) -> Option<Delivery> {
        let Platform { taken, wanted, unplayed, is_refusing, .. } = self.platform.as_ref()?;
        Some(if wanted.marks.is_empty() {
            Delivery::NothingYet
        } else if *is_refusing && wanted != taken {
            Delivery::Refused
        } else {
            Delivery::Sent { unplayed: *unplayed }
        })
    }

    /// On a fresh device, it is more than the board's count would make.
    pub fn score_on_platform(&self) -> Option<f64> {
        self.platform.as_ref()?.wanted.score
    }

    /// Makes the platform's learner the one who is playing. One that names nobody is taken for none.
    #[inline(never)]
    pub(crate) fn launch(&mut self, launch: &Launch) {
        let name = launch.name();
        let Some(known_by) =
            [launch.student_id.trim(), &name].into_iter().find(|text| !text.is_empty())
        else {
            return;
        };
        let learner = PersonId::new(fingerprint(&format!("{LEARNER}{known_by}")));
        let now = self.stamp();
        if self.library.present(learner).is_none() {
            self.library.add_person(learner, &name, now);
        }
        if let Some(person) = self.library.person_mut(learner) {
            person.is_of_a_platform = true;
            if !name.is_empty() && *person.name.get() != name {
                person.name.set(name, now);
            }
        }

        let taken = launch.progress(Day::of(self.now.moment));
        self.person = learner;
        self.platform = Some(Platform {
            learner,
            // A platform takes a visit that ends with no status for completed.
            wanted: Progress { is_completed: taken.is_completed.or(Some(false)), ..taken.clone() },
            taken,
            unplayed: 0,
            changes_of_games: None,
            is_refusing: false,
            watched: Duration::ZERO,
            in_sight_since: self.is_visible.then_some(self.now.ticks),
        });
        self.commit();
    }

    pub(crate) fn commit(&mut self) {
        if let Some(platform) = &self.platform {
            self.effects.push(Effect::Commit(platform.values(self.now.ticks)));
        }
    }

    pub(crate) fn hear_of_commit(&mut self, is_taken: bool) {
        if let Some(platform) = &mut self.platform {
            platform.is_refusing = !is_taken;
            if is_taken {
                platform.taken = platform.wanted.clone();
            }
        }
    }

    /// Commits after each round, at the start whatever was played before, and when the page goes out of sight.
    pub(crate) fn follow_platform(&mut self) {
        let now = self.now.ticks;
        let changes = self.storage.is_loaded.then(|| self.library.games().changes());
        let Some(platform) = &mut self.platform else { return };
        let mut is_due = false;
        if self.is_visible {
            platform.in_sight_since.get_or_insert(now);
        } else if let Some(since) = platform.in_sight_since.take() {
            platform.watched += now.saturating_sub(since);
            is_due = true;
        }

        let before = std::mem::replace(&mut platform.changes_of_games, changes);
        if before != changes {
            is_due |= self.note_progress(before.is_some()).is_some();
        }
        if is_due {
            self.commit();
        }
    }

    #[inline(never)]
    fn note_progress(&mut self, after_a_round: bool) -> Option<()> {
        let platform = self.platform.as_ref().filter(|platform| platform.learner == self.person)?;
        let (wanted, unplayed) =
            self.progress_with(self.homework()?, &platform.wanted, after_a_round)?;
        let platform = self.platform.as_mut()?;
        platform.wanted = wanted;
        platform.unplayed = unplayed;
        Some(())
    }
}
