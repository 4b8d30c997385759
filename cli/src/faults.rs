//! `faults`: the catalogue of known ways to be wrong.

use anyhow::Result;
use dicechess_faulty::Fault;
use serde_json::{Value, json};

use oracle_harness::Conclusion;
use oracle_harness::terminal::say;

#[derive(clap::Args)]
pub struct Options {
    /// Print a JSON array, with an example request for each fault
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    if options.json {
        say(&format!("{:#}", Fault::ALL.iter().map(|fault| described(*fault)).collect::<Value>()))?;
    } else {
        let width = Fault::ALL.iter().map(|fault| fault.name().len()).max().unwrap_or(0);
        let line = |fault: &Fault| {
            format!(
                "{fault:width$}  section {:<2}  {} Fix: {}\n",
                fault.section(),
                fault.summary(),
                fault.hint()
            )
        };
        say(&Fault::ALL.iter().map(line).collect::<String>())?;
    }
    Ok(Conclusion::Success)
}

fn described(fault: Fault) -> Value {
    json!({
        "name": fault.name(),
        "section": fault.section(),
        "summary": fault.summary(),
        "hint": fault.hint(),
        "example": fault.example(),
    })
}

/// Reads the name of a fault.
pub fn named(name: &str) -> Result<Fault, &'static str> {
    name.parse().map_err(|_| "there is no such fault; `dicechess-oracle faults` lists them")
}
