//! `faults`: the catalogue of known ways to be wrong.

use anyhow::Result;
use oracle_harness::terminal::say;
use oracle_harness::{Conclusion, Fault, Faulty, Game, Row, game_flag, named_fault};
use oracle_wire::to_text;
use serde_json::{Value, json};

use crate::case::picture;
use crate::command_line::PROGRAM;

#[derive(clap::Args)]
pub struct Options {
    /// A fault to explain, with its example [default: list them all]
    name: Option<String>,

    /// Print JSON, with an example request for each fault
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn names_a_fault_of<G: Faulty>(&self) -> bool {
        self.name.as_deref().and_then(G::fault_named).is_some()
    }
}

pub fn run<G: Game>(options: &Options) -> Result<Conclusion> {
    let fault = options.name.as_deref().map(|name| named_fault::<G>("faults", name)).transpose()?;
    say(&match (fault, options.json) {
        (Some(fault), true) => format!("{:#}", described::<G>(fault)),
        (None, true) => format!("{:#}", G::faults().map(described::<G>).collect::<Value>()),
        (Some(fault), false) => explained::<G>(fault).join("\n"),
        (None, false) => listed::<G>().join("\n"),
    })?;
    Ok(Conclusion::Success)
}

fn described<G: Faulty>(fault: Fault) -> Value {
    let Row { name, rules, section, summary, hint, .. } = G::row(fault);
    json!({ "name": name, "rules": rules, "section": section, "summary": summary, "hint": hint, "example": G::example(fault) })
}

/// The text after `start`, in lines that fit the terminal and are indented as far.
fn wrapped(start: &str, text: &str) -> String {
    let stated = || std::env::var("COLUMNS").ok()?.parse().ok();
    let measured = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
    let indent = " ".repeat(start.len());
    let layout = textwrap::Options::new(measured.or_else(stated).unwrap_or(80))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, layout.initial_indent(start).subsequent_indent(&indent))
}

fn listed<G: Faulty>() -> Vec<String> {
    let width = G::catalogue().iter().map(|row| row.name.len()).max().unwrap_or(0);
    let line = |row: &Row| wrapped(&format!("{:width$}  ", row.name), row.summary);
    let advice = format!("`{PROGRAM} faults{} NAME` explains one.", game_flag::<G>());
    G::catalogue().iter().map(line).chain([String::new(), wrapped("", &advice)]).collect()
}

fn explained<G: Game>(fault: Fault) -> Vec<String> {
    let Row { name, rules, section, summary, hint, is_stateful, .. } = G::row(fault);
    let case = G::case(&G::example(fault));
    let breaks = if rules.is_empty() { "any rule".to_owned() } else { format!("`{}`", rules.join("`, `")) };
    let mut lines = vec![
        wrapped("", &format!("{name}, a fault of {} that can break {breaks}", G::TITLE)),
        wrapped("  ", summary),
        wrapped("  ", &format!("Fix (section {section}): {hint}")),
        String::new(),
    ];
    lines.extend(picture::<G>(&case.request));
    lines.push(format!("request: {}", to_text(&case.request)));
    if *is_stateful {
        lines.push(wrapped(
            "",
            "With this fault the answer is wrong only after a request that is nearly the same.",
        ));
    } else {
        lines.push("With this fault:".to_owned());
        let (wrong, _) = G::faulty_answer(&case.request, &[fault]);
        lines.extend(G::describe(&case, &wrong, true, None).details.iter().map(|line| wrapped("  ", line)));
    }
    lines.push(format!("\nA port that has it: {PROGRAM} serve{} --fault {name}", game_flag::<G>()));
    lines
}
