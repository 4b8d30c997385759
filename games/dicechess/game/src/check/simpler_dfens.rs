//! A DFEN with one thing less.

use dicechess_fixture_gen::setup::Setup;

pub fn simpler_dfens(dfen: &str) -> Vec<String> {
    let Some(setup) = Setup::parse(dfen) else { return simpler_spellings(dfen) };
    let mut dfens = Vec::new();
    let mut offer = |change: &dyn Fn(&mut Setup)| {
        let mut edited = setup.clone();
        change(&mut edited);
        dfens.push(edited.to_string());
    };
    // Whole ranks first, so that a full board does not go piece by piece.
    if setup.piece_count() > 10 {
        for rank in 0..8 {
            offer(&|edited| edited.board[8 * rank..][..8].fill(None));
        }
    }
    for square in (0..64).filter(|square| setup.board[*square].is_some()) {
        offer(&|edited| edited.board[square] = None);
    }
    for die in 0..setup.dice.len() {
        offer(&|edited| _ = edited.dice.remove(die));
    }
    for target in 0..setup.targets.len() {
        offer(&|edited| _ = edited.targets.remove(target));
    }
    for right in 0..4 {
        offer(&|edited| edited.rights[right] = false);
    }
    offer(&|edited| edited.clock = 0);
    offer(&|edited| edited.full_move = 1);
    if setup.to_string() != dfen {
        dfens.extend(simpler_spellings(dfen));
    }
    dfens
}

/// Edits of a DFEN whose spelling may be what matters. None can add a second fault to an invalid one.
fn simpler_spellings(dfen: &str) -> Vec<String> {
    let fields: Vec<&str> = dfen.split(' ').collect();
    let defaults = (2..fields.len()).zip(["-", "-", "0", "1", "-"]);
    let mut dfens: Vec<String> =
        defaults.map(|(index, default)| replaced(&fields, index, default, " ")).collect();
    let has_targets = fields.get(3).is_some_and(|targets| *targets != "-");
    let ranks: Vec<&str> = fields[0].split('/').collect();
    for (index, rank) in ranks.iter().enumerate() {
        // A target without its pawn would be a second fault.
        let keeps_pawns = has_targets && (3..=4).contains(&index);
        for emptier in rank_without_a_piece(rank, keeps_pawns) {
            dfens.push(replaced(&fields, 0, &replaced(&ranks, index, &emptier, "/"), " "));
        }
    }
    dfens
}

fn replaced(parts: &[&str], index: usize, part: &str, separator: &str) -> String {
    [&parts[..index], &[part], &parts[index + 1..]].concat().join(separator)
}

/// None if the rank is itself misspelt.
fn rank_without_a_piece(rank: &str, keeps_pawns: bool) -> Vec<String> {
    let Some(alone) = Setup::parse(&format!("8/8/8/8/8/8/8/{rank} w - -")) else { return Vec::new() };
    let can_go =
        |file: &usize| alone.board[*file].is_some_and(|piece| !keeps_pawns || !b"Pp".contains(&piece));
    let without = |file: usize| {
        let mut edited = alone.clone();
        edited.board[file] = None;
        edited.to_string().split(['/', ' ']).nth(7).expect("a board has eight ranks").to_owned()
    };
    (0..8).filter(can_go).map(without).collect()
}
