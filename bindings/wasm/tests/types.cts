// The types are there for CommonJS too.
import { Position, type Color } from "dicechess-oracle/banqi";

export const side: Color | null = new Position().side;
// @ts-expect-error: a depth is needed.
new Position().value({});
