// Compiled against the packed tarball, to show that its types are there and mean something.
import { Position, type Turn } from "dicechess-oracle";

export const turns: Turn[] = new Position().withDice("PNB").turns({ limit: 1 });
// @ts-expect-error: there is no such colour.
new Position().kingCaptureRolls("red");
