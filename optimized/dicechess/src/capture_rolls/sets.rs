//! Sets of rolls, with bit [`Roll::index`] for each.

use crate::{PieceKind, Roll};

/// By three faces in any order, the rolls that hold them. Face 0 stands for any die.
static HOLDING: [[[u64; 7]; 7]; 7] = {
    let mut table = [[[0; 7]; 7]; 7];
    let mut index = 0;
    while index < Roll::ALL.len() {
        let faces = Roll::ALL[index].dice().faces();
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let mut order = 0;
        while order < orders.len() {
            let [a, b, c] = orders[order];
            let (a, b, c) = (faces[a] as usize, faces[b] as usize, faces[c] as usize);
            table[a][0][0] |= 1 << index;
            table[a][b][0] |= 1 << index;
            table[a][b][c] |= 1 << index;
            order += 1;
        }
        index += 1;
    }
    table
};

/// The rolls that hold one, two or three `dice`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn holding<const N: usize>(dice: [PieceKind; N]) -> u64 {
    let face = |index: usize| dice.get(index).map_or(0, |kind| usize::from(kind.face()));
    HOLDING[face(0)][face(1)][face(2)]
}

/// How many of the 216 ordered rolls sort to one of `rolls`.
#[inline]
pub(crate) fn weight(rolls: u64) -> u32 {
    const fn weighing(weight: u32) -> u64 {
        let (mut rolls, mut index) = (0, 0);
        while index < Roll::ALL.len() {
            rolls |= ((Roll::ALL[index].weight() == weight) as u64) << index;
            index += 1;
        }
        rolls
    }
    (rolls & const { weighing(1) }).count_ones()
        + 3 * (rolls & const { weighing(3) }).count_ones()
        + 6 * (rolls & const { weighing(6) }).count_ones()
}
