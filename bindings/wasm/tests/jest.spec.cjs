const { Position, answer, cases, differences } = require("dicechess-oracle");
const { Mcts, Position: BanqiPosition } = require("dicechess-oracle/banqi");

test("both games and a suite", async () => {
  expect(new Position().withDice("N").paths({ limit: 1 })).toEqual(["b1a3"]);
  expect(new Mcts(new BanqiPosition("CXk/1pX r Gn")).run().best).toBe("a2c2");
  const [one] = await cases({ tags: ["quick"] });
  expect(differences(one, answer(one.request))).toEqual([]);
});
