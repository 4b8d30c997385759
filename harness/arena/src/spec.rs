//! A player as it is written: `KIND[:OPTION=VALUE,...]`, or `KIND:COMMAND`.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

#[derive(Clone, Debug)]
pub struct Spec {
    pub kind: String,
    rest: String,
}

/// The options of a player, by name.
pub struct Limits<'a>(Vec<(&'a str, &'a str)>);

impl Spec {
    pub fn new(text: &str) -> Spec {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        Spec { kind: kind.trim().to_lowercase(), rest: rest.to_owned() }
    }

    /// What follows the colon, split as a shell would.
    pub fn command(&self) -> Result<Vec<OsString>> {
        // A backslash separates folders on Windows, and escapes nothing.
        let command = if cfg!(windows) { self.rest.replace('\\', "/") } else { self.rest.clone() };
        let words = shlex::split(&command).context("a quote of the command is not closed")?;
        ensure!(!words.is_empty(), "write the program after the colon, as in {}:./engine", self.kind);
        Ok(words.into_iter().map(OsString::from).collect())
    }

    /// `known` has the player's options as help shows them, such as `depth=N`.
    pub fn limits(&self, known: &[&str]) -> Result<Limits<'_>> {
        let mut given = Vec::new();
        for option in self.rest.split(',').map(str::trim).filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            ensure!(!known.is_empty(), "this player has no options");
            if !known.iter().any(|known| known.split('=').next() == Some(name)) {
                bail!("{option:?}: this player's options are {}", known.join(" and "));
            }
            ensure!(given.iter().all(|(earlier, _)| *earlier != name), "{name} is given twice");
            given.push((name, value));
        }
        Ok(Limits(given))
    }
}

impl Limits<'_> {
    fn value(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(given, _)| *given == name).map(|(_, value)| *value)
    }

    pub fn count(&self, name: &str, most: u32) -> Result<Option<u32>> {
        let read = |value: &str| {
            let count = value.parse().ok().filter(|count| (1..=most).contains(count));
            count.with_context(|| format!("{name} must be a number from 1 to {most}"))
        };
        self.value(name).map(read).transpose()
    }

    /// For each move.
    pub fn time(&self) -> Result<Option<Duration>> {
        let read = |value: &str| {
            let seconds = value.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
            seconds.context("time must be a number of seconds above 0, and at most a day")
        };
        Ok(self.value("time").map(read).transpose()?.map(Duration::from_secs_f64))
    }
}

/// A player's name in a report: its kind, with the limits that it has.
pub fn name(kind: &str, counts: &[(&str, Option<u32>)], time: Option<Duration>) -> String {
    let counts = counts.iter().filter_map(|(name, count)| Some(format!("{name}={}", (*count)?)));
    let options = Vec::from_iter(counts.chain(time.map(|time| format!("time={}", time.as_secs_f64()))));
    format!("{kind}{}{}", if options.is_empty() { "" } else { ":" }, options.join(","))
}
