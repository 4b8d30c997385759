//! A game as the command line sees it, whatever its types.

use std::marker::PhantomData;

use anyhow::Result;
use clap::{ArgMatches, Command, FromArgMatches, Subcommand};
use oracle_arena::Arena;
use oracle_fixture_gen::Source;
use oracle_harness::report::{self, Outputs};
use oracle_harness::terminal::say_verbatim;
use oracle_harness::{Conclusion, campaign, check, is_id};
use serde_json::Value;

use crate::shared::Portless;
use crate::{arena, case, export, faults, generate, init, serve, verify};

/// The first game of a list is the default.
pub type Games = [Box<dyn Registered>];

/// Gives a game the shared commands, besides its own, which `run_own` runs.
pub fn register<G: Source + Arena, Own: Subcommand + 'static>(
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
    /// Whether a command's arguments are in this game's terms.
    fn claims(&self, matches: &ArgMatches) -> bool;
    /// How many players of a match are not among this game's own.
    fn strangers(&self, matches: &ArgMatches) -> usize;
    fn is_default_for_a_match(&self) -> bool;
    fn mark_unfinished(&self, outputs: &Outputs);
    fn check(&self, settings: &check::Settings) -> Result<Conclusion>;
    fn campaign(&self, settings: &campaign::Settings) -> Result<Conclusion>;
    fn arena(&self, named: arena::Named, arguments: &ArgMatches) -> Result<Conclusion>;
    fn run_portless(&self, command: &Portless) -> Result<Conclusion>;
    fn run_own(&self, matches: &ArgMatches) -> Result<Conclusion>;
}

struct Registration<G, Own> {
    run_own: fn(Own) -> Result<Conclusion>,
    game: PhantomData<G>,
}

impl<G: Source + Arena, Own: Subcommand> Registered for Registration<G, Own> {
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
        Own::augment_subcommands(root).mut_subcommand(arena::NAME, arena::for_game::<G>)
    }

    fn fits(&self, greeting: &Value) -> bool {
        G::abilities(greeting).is_ok()
    }

    fn claims(&self, matches: &ArgMatches) -> bool {
        if let Some(position) = position(matches) {
            return if is_id(position) {
                case::is_published::<G>(position)
            } else {
                G::is_position(position)
            };
        }
        match Portless::from_arg_matches(matches) {
            Ok(Portless::Serve(options)) => options.names_faults_of::<G>(),
            Ok(Portless::Faults(options)) => options.names_a_fault_of::<G>(),
            Ok(Portless::Verify(options)) => options.names_cases_of::<G>(),
            _ => matches.subcommand_name() == Some(arena::NAME),
        }
    }

    fn strangers(&self, matches: &ArgMatches) -> usize {
        matches.subcommand_matches(arena::NAME).map_or(0, arena::strangers::<G>)
    }

    fn is_default_for_a_match(&self) -> bool {
        G::IS_DEFAULT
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

    fn arena(&self, named: arena::Named, arguments: &ArgMatches) -> Result<Conclusion> {
        arena::run::<G>(named, arguments)
    }

    fn run_portless(&self, command: &Portless) -> Result<Conclusion> {
        match command {
            Portless::Init(options) => init::run::<G>(options),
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
        match (matches.subcommand(), position(matches)) {
            (Some(("show", arguments)), Some(id)) if is_id(id) => case::show::<G>(id, arguments),
            _ => (self.run_own)(Own::from_arg_matches(matches)?),
        }
    }
}

/// What a command about one position was given as that.
fn position(matches: &ArgMatches) -> Option<&str> {
    matches.subcommand()?.1.try_get_one::<String>("position").ok()?.map(String::as_str)
}
