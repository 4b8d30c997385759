//! `faults`: the catalogue of known ways to be wrong.

use anyhow::Result;
use serde_json::{Value, json};

use oracle_harness::terminal::say;
use oracle_harness::{Conclusion, Fault, Faulty, Row};

#[derive(clap::Args)]
pub struct Options {
    /// Print a JSON array, with an example request for each fault
    #[arg(long)]
    json: bool,
}

pub fn run<G: Faulty>(options: &Options) -> Result<Conclusion> {
    if options.json {
        say(&format!("{:#}", G::faults().map(described::<G>).collect::<Value>()))?;
    } else {
        let width = G::catalogue().iter().map(|entry| entry.name.len()).max().unwrap_or(0);
        let line = |Row { name, section, summary, hint, .. }: &Row| {
            format!("{name:width$}  section {section:<2}  {summary} Fix: {hint}\n")
        };
        say(&G::catalogue().iter().map(line).collect::<String>())?;
    }
    Ok(Conclusion::Success)
}

fn described<G: Faulty>(fault: Fault) -> Value {
    let Row { name, rules, section, summary, hint, .. } = G::row(fault);
    json!({ "name": name, "rules": rules, "section": section, "summary": summary, "hint": hint, "example": G::example(fault) })
}
