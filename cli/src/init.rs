//! `init`: the start of a new port.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser};
use oracle_harness::files::create_all;
use oracle_harness::terminal::say;
use oracle_harness::{Conclusion, Protocol};
use oracle_starters::LANGUAGES;

#[derive(clap::Args)]
pub struct Options {
    /// The language
    #[arg(long, alias = "language", ignore_case = true, value_parser = languages())]
    lang: String,

    /// The folder to write to. No file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

fn languages() -> PossibleValuesParser {
    LANGUAGES.iter().map(|language| PossibleValue::new(language.name).aliases(language.aliases)).into()
}

pub fn run<G: Protocol>(Options { lang, folder }: &Options) -> Result<Conclusion> {
    let name = lang.to_lowercase();
    let language = LANGUAGES.iter().find(|one| one.name == name || one.aliases.contains(&name.as_str()));
    let (language, files) = language
        .and_then(|language| Some((language, language.starter(G::NAME)?)))
        .with_context(|| format!("{} has no starter in {name}", G::TITLE))?;
    create_all(&Vec::from_iter(files.into_iter().map(|(path, text)| (folder.join(path), text))))?;
    say(&format!(
        "Wrote a {} starter to {}. The rules go in {}, as its README.md says. In that folder, run:\n  {}",
        G::TITLE,
        folder.display(),
        language.rules,
        language.commands().join("\n  ")
    ))?;
    Ok(Conclusion::Success)
}
