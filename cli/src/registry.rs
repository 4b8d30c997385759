//! A game as the command line sees it, whatever its types.

use std::marker::PhantomData;

use anyhow::Result;
use clap::{ArgMatches, Command, FromArgMatches, Subcommand};
use oracle_fixture_gen::Source;
use oracle_harness::report::{self, Outputs};
use oracle_harness::terminal::say_verbatim;
use oracle_harness::{Conclusion, campaign, check};
use serde_json::Value;

use crate::shared::Portless;
use crate::{export, faults, generate, serve, verify};

/// The first game of a list is the default.
pub type Games = [Box<dyn Registered>];

/// Gives a game the shared commands, besides its own, which `run_own` runs.
pub fn register<G: Source, Own: Subcommand + 'static>(
    run_own: fn(Own) -> Result<Conclusion>,
) -> Box<dyn Registered> {
    Box::new(Registration::<G, Own> { run_own, game: PhantomData })
}

pub trait Registered {
    fn name(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn ops(&self) -> Vec<&'static str>;
    fn campaign_tags(&self) -> Vec<&'static str>;
    fn add_own_commands(&self, root: Command) -> Command;
    /// Whether a greeting has this game's own keys.
    fn fits(&self, greeting: &Value) -> bool;
    /// How to say so, if a command's arguments are in this game's terms.
    fn claim(&self, matches: &ArgMatches) -> Option<String>;
    fn mark_unfinished(&self, outputs: &Outputs);
    fn check(&self, settings: &check::Settings) -> Result<Conclusion>;
    fn campaign(&self, settings: &campaign::Settings) -> Result<Conclusion>;
    fn run_portless(&self, command: &Portless) -> Result<Conclusion>;
    fn run_own(&self, matches: &ArgMatches) -> Result<Conclusion>;
}

struct Registration<G, Own> {
    run_own: fn(Own) -> Result<Conclusion>,
    game: PhantomData<G>,
}

impl<G: Source, Own: Subcommand> Registered for Registration<G, Own> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn title(&self) -> &'static str {
        G::TITLE
    }

    fn ops(&self) -> Vec<&'static str> {
        G::ops()
    }

    fn campaign_tags(&self) -> Vec<&'static str> {
        campaign::tags::<G>()
    }

    fn add_own_commands(&self, root: Command) -> Command {
        Own::augment_subcommands(root)
    }

    fn fits(&self, greeting: &Value) -> bool {
        G::abilities(greeting).is_ok()
    }

    fn claim(&self, matches: &ArgMatches) -> Option<String> {
        let (_, arguments) = matches.subcommand()?;
        if let Ok(Some(position)) = arguments.try_get_one::<String>("position") {
            return G::is_position(position).then(|| format!("this is a {} position", G::TITLE));
        }
        let is_own = match Portless::from_arg_matches(matches) {
            Ok(Portless::Serve(options)) => options.names_faults_of::<G>(),
            Ok(Portless::Verify(options)) => options.names_cases_of::<G>(),
            _ => false,
        };
        is_own.then(|| format!("these arguments are for {}", G::TITLE))
    }

    fn mark_unfinished(&self, outputs: &Outputs) {
        outputs.mark_unfinished::<G>();
    }

    fn check(&self, settings: &check::Settings) -> Result<Conclusion> {
        check::run::<G>(settings)
    }

    fn campaign(&self, settings: &campaign::Settings) -> Result<Conclusion> {
        campaign::run::<G>(settings)
    }

    fn run_portless(&self, command: &Portless) -> Result<Conclusion> {
        match command {
            Portless::Serve(options) => serve::run::<G>(options),
            Portless::Generate(options) => generate::run::<G>(options),
            Portless::Export(options) => export::run::<G>(options),
            Portless::Verify(options) => verify::run::<G>(options),
            Portless::Faults(options) => faults::run::<G>(options),
            Portless::ReportSchema => {
                say_verbatim(&report::schema::<G>())?;
                Ok(Conclusion::Success)
            }
        }
    }

    fn run_own(&self, matches: &ArgMatches) -> Result<Conclusion> {
        (self.run_own)(Own::from_arg_matches(matches)?)
    }
}
