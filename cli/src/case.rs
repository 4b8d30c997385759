//! `show CASE-ID`: one published case.

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use clap::parser::ValueSource;
use oracle_harness::terminal::{say, say_json};
use oracle_harness::{Case, Conclusion, Protocol, Words, suites};
use oracle_wire::to_text;

/// It looks at the text, which is far quicker than reading the suite.
pub fn is_published<G: Protocol>(id: &str) -> bool {
    let quoted = format!("\"{id}\"");
    G::published_files().iter().chain(&G::deep_files()).any(|(_, text)| text.contains(&quoted))
}

/// `arguments` are those of the game's own `show`.
pub fn show<G: Words>(id: &str, arguments: &ArgMatches) -> Result<Conclusion> {
    for name in arguments.ids().map(clap::Id::as_str) {
        let is_an_option = arguments.value_source(name) == Some(ValueSource::CommandLine)
            && arguments.try_get_one::<clap::Id>(name).is_err();
        ensure!(
            !is_an_option || ["position", "game", "json"].contains(&name),
            "--{name} is for a position, and {id} is a case"
        );
    }
    let mut cases = suites::published::<G>()?.cases.into_iter().chain(suites::deep::<G>()?);
    let case = cases.find(|case| case.id == id).with_context(|| {
        format!(
            "{} has no published case {id}. For one that was made for your port or by a campaign, \
             the report has the request: give `show` its position",
            G::TITLE
        )
    })?;
    if arguments.get_flag("json") {
        say_json(&case)?
    } else {
        say(&in_words::<G>(&case).join("\n"))?
    }
    Ok(Conclusion::Success)
}

fn in_words<G: Words>(case: &Case<G>) -> Vec<String> {
    let mut lines =
        vec![format!("{}, of {}, in {} since version {}", case.id, G::TITLE, case.topic, case.since)];
    lines.extend([case.why.clone(), String::new()]);
    lines.extend(picture::<G>(&case.request));
    lines.push(format!("request: {}", to_text(&case.request)));
    lines.push(format!("answer:  {}", to_text(&case.expect)));
    lines.push(format!("tags:    {}", case.tags.join(", ")));
    lines.extend((!case.faults.is_empty()).then(|| format!("catches: {}", case.faults.join(", "))));
    lines
}

/// The request's position, if it has a valid one, and a blank line.
pub fn picture<G: Words>(request: &G::Request) -> Vec<String> {
    G::position(request).map_or(Vec::new(), |position| [G::draw(&position), vec![String::new()]].concat())
}
