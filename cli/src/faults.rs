//! `faults`: the catalogue of known ways to be wrong.

use anyhow::Result;
use dicechess_fixture_gen::Source;
use serde_json::{Value, json};

use oracle_harness::terminal::say;
use oracle_harness::{Conclusion, Fault, FaultEntry};

#[derive(clap::Args)]
pub struct Options {
    /// Print a JSON array, with an example request for each fault
    #[arg(long)]
    json: bool,
}

pub fn run<G: Source>(options: &Options) -> Result<Conclusion> {
    if options.json {
        say(&format!("{:#}", Fault::all::<G>().map(described::<G>).collect::<Value>()))?;
    } else {
        let width = G::catalogue().iter().map(|entry| entry.name.len()).max().unwrap_or(0);
        let line = |FaultEntry { name, section, summary, hint, .. }: &FaultEntry| {
            format!("{name:width$}  section {section:<2}  {summary} Fix: {hint}\n")
        };
        say(&G::catalogue().iter().map(line).collect::<String>())?;
    }
    Ok(Conclusion::Success)
}

fn described<G: Source>(fault: Fault) -> Value {
    let FaultEntry { name, section, summary, hint, .. } = fault.entry::<G>();
    json!({ "name": name, "section": section, "summary": summary, "hint": hint, "example": G::example(fault) })
}
