//! The commands that every game has.

use crate::{arena, campaign, check, export, faults, generate, init, serve, verify};

/// A game's own commands are listed after the first two.
#[derive(clap::Subcommand)]
pub enum Shared {
    /// Start a port, send it the suite and report what is wrong with it
    Check(check::Options),
    /// Send fresh requests to a port, or set our engines against each other, and shrink what fails
    Campaign(campaign::Options),
    /// Play a match between two players, ours or ports
    #[command(display_order = 48)]
    Arena(arena::Options),
    #[command(flatten)]
    Portless(Portless),
    /// Print a script that completes these commands in a shell
    #[command(display_order = 55)]
    Completions { shell: clap_complete::Shell },
}

/// These have no port to name their game.
#[derive(clap::Subcommand)]
pub enum Portless {
    /// Write the start of a new port: all but the rules
    #[command(display_order = 49)]
    Init(init::Options),
    /// Answer the protocol on standard input and output
    #[command(display_order = 50)]
    Serve(serve::Options),
    /// Write the suite, computing every answer with both engines
    #[command(display_order = 51)]
    Generate(generate::Options),
    /// Write any selection of cases as JSON Lines, a file for each op, with whole lists and each case's rule
    #[command(display_order = 51)]
    Export(export::Options),
    /// Check suites, or JSON Lines of {request, expect}, against our engines
    #[command(display_order = 52)]
    Verify(verify::Options),
    /// List the known faults that `serve --fault` can run, or explain one
    #[command(display_order = 53)]
    Faults(faults::Options),
    /// Print the JSON Schema of the report that `check --json` writes
    #[command(display_order = 54)]
    ReportSchema,
}
