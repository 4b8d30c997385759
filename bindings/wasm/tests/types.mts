// Compiled against the packed tarball, to show that its types are there and mean something.
import { Game, Position, type Turn } from "dicechess-oracle";
import * as banqi from "dicechess-oracle/banqi";

export const turns: Turn[] = new Position().withDice("PNB").turns({ limit: 1 });
// @ts-expect-error: there is no such colour.
new Position().kingCaptureRolls("red");

export const score: banqi.Fraction = new banqi.Game().position.scores({ depth: 1, evaluate: (leaf) => leaf.ply }).a1a1;
export const batch: Int32Array = new banqi.Mcts(new banqi.Position(), { rules: "ntu" }).leaves(8);
// @ts-expect-error: there is no such option.
new Position().search({ depht: 3 });
// @ts-expect-error: there is no such preset.
new banqi.Variant("8x4", undefined, "blitz");
export const won: boolean = new Game(undefined, { seed: 1 }).outcome === "white";
// @ts-expect-error: Banqi has no such colour.
export const lost: boolean = new banqi.Game(undefined, { seed: 1 }).outcome === "white";
