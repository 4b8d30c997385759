//! The variant of a match, from its options and what its programs can play.

use anyhow::{Context, Result, bail, ensure};
use banqi_optimized::{PieceSet, Size, Variant};
use banqi_protocol::{Answer, Game, Request, Rules};
use banqi_words::reading;
use oracle_arena::Lineup;
use oracle_harness::{Greeting, Skip};

use crate::{Banqi, mgtp};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The depth of a search that has no limit of its own [default: 3]
    #[arg(long, value_name = "N", default_value_t = 3, hide_default_value = true, value_parser = clap::value_parser!(u32).range(1..))]
    pub depth: u32,

    /// standard, olympiad, ntu, openspiel, or the six options as JSON [default: standard, or those that a port plays]
    #[arg(long, value_parser = reading::rules)]
    pub rules: Option<Rules>,

    /// The board. For an MGTP program, 8x4 stands upright as 4x8
    #[arg(long, default_value = "8x4", value_parser = reading::size)]
    pub size: Size,

    /// Each colour's pieces, as letters such as KGCPPP or seven counts such as 1,1,0,0,0,1,3 [default: the standard set]
    #[arg(long, value_parser = reading::pieces)]
    pub pieces: Option<PieceSet>,
}

#[derive(Clone, serde::Serialize)]
pub struct Setup {
    /// The variant's, as they were named.
    pub rules: Rules,
    pub initial_bfen: String,
    #[serde(skip)]
    pub variant: Variant,
}

impl Setup {
    pub fn new(options: &Options, Lineup { ports, kinds }: &Lineup<Banqi>) -> Result<Setup> {
        // A port may know only the board that lies flat, so against one it is the MGTP program that sees it turned.
        let is_upright =
            ports.is_empty() && kinds.iter().any(|kind| kind == mgtp::KIND) && options.size == Size::STANDARD;
        let size = if is_upright { mgtp::tournament_size() } else { options.size };
        let pieces = options.pieces.unwrap_or(PieceSet::STANDARD);
        let start = Variant::new(size, pieces, Default::default())
            .context("--size and --pieces")?
            .start()
            .to_string();

        let obstacle = |rules: Rules| {
            let request = Request::actions(Game::new(&start).with_rules(rules));
            ports.iter().find_map(|(name, hello)| {
                Some((name, hello, Banqi::skip(&hello.abilities, &request, &Answer::default())?))
            })
        };
        let of_ports = ports.iter().flat_map(|(_, hello)| hello.abilities.rules());
        let mut playable = [Rules::default()].into_iter().chain(of_ports).filter(|rules| must_end(*rules));
        let rules = options.rules.or_else(|| playable.clone().find(|rules| obstacle(*rules).is_none()));
        // With none that suit all, the error is about those that a port has named.
        let rules = rules.or_else(|| playable.nth(1)).unwrap_or_default();
        if let Some((name, hello, Skip::Limit { key, .. })) = obstacle(rules) {
            let said = &serde_json::to_value(&hello.abilities)?[key];
            bail!(
                "{name} cannot play under {} from {start}: its `hello` says \"{key}\": {said}",
                in_words(rules)
            );
        }

        ensure!(
            must_end(rules),
            "--rules: with neither `draw_plies` nor `max_plies`, a game might never end"
        );
        Ok(Setup { rules, initial_bfen: start, variant: Variant::new(size, pieces, rules.into())? })
    }
}

fn must_end(rules: Rules) -> bool {
    let rules = banqi_optimized::Rules::from(rules);
    rules.draw_plies > 0 || rules.max_plies > 0
}

/// As `--rules` takes them.
pub fn in_words(rules: Rules) -> String {
    match rules {
        Rules::Preset(preset) => preset.to_string(),
        Rules::Options(options) => oracle_wire::to_text(&options),
    }
}
