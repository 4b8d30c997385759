//! Which piece may capture which. The generator and the dynamic evaluation share this, as they do in most ports.

use crate::Fault::*;
use crate::context::Context;
use crate::position::Colour;
use crate::position::Kind::{self, *};

/// Each kind's place in the order K R N C G M P.
const HONG_KONG: [u8; 7] = [0, 4, 5, 1, 2, 3, 6];

/// Whether the ranks let `attacker`, of `colour`, capture `victim`.
pub fn outranks(context: &Context, colour: Colour, attacker: Kind, victim: Kind) -> bool {
    match (attacker, victim) {
        (King, Pawn) => context.has(KingTakesPawn) || colour == Colour::Red && context.has(RedKingTakesPawn),
        (Pawn, King) => {
            !(context.has(PawnCannotTakeKing)
                || colour == Colour::Black && context.has(BlackPawnCannotTakeKing))
        }
        (Pawn, Cannon) => context.has(PawnTakesCannon),
        (King, King) if context.has(KingCannotTakeKing) => false,
        (Horse, Cannon) if context.has(HorseCannotTakeCannon) => false,
        _ if attacker == victim => !context.has(EqualRanksSafe),
        (Chariot, Horse) | (Horse, Chariot) if context.has(HorseOutranksChariot) => attacker == Horse,
        _ => {
            let in_hong_kong = HONG_KONG[attacker as usize] < HONG_KONG[victim as usize];
            context.unless(HongKongRanks, attacker < victim, in_hong_kong)
                && !(victim == Cannon && context.has(CannonImmune))
        }
    }
}

/// Whether a cannon of `colour` that has a screen may capture `victim`.
pub fn jump_takes(context: &Context, colour: Colour, victim: Kind) -> bool {
    !(victim == King && context.has(CannonCannotTakeKing)
        || context.has_if(CannonJumpObeysRank, || !outranks(context, colour, Cannon, victim)))
}
