import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as diceChess from "dicechess-oracle";
import * as banqi from "dicechess-oracle/banqi";
import { toolPath } from "./helpers.mjs";

const installed = (path) => new URL(`node_modules/dicechess-oracle/${path}`, import.meta.url);

test("the WebAssembly file is under 2.5 MB", () => {
  const { size } = statSync(installed("pkg/dicechess_wasm_bg.wasm"));
  assert.ok(size < 2_500_000, `${size} bytes`);
});

test("the package has its README and licences", () => {
  const words = { "README.md": "Banqi", "LICENSE-MIT": "Permission", "LICENSE-APACHE": "Apache", "suite/LICENSE": "CC0" };
  for (const [file, word] of Object.entries(words)) assert.ok(readFileSync(installed(file), "utf8").includes(word), file);
});

test("require and import give the same exports", () => {
  const require = createRequire(import.meta.url);
  for (const [entry, imported, names] of [
    ["dicechess-oracle", diceChess, "Budget Game OracleError Position answer cases differences rollDice"],
    ["dicechess-oracle/banqi", banqi, "Budget Game Mcts OracleError Position Variant answer cases differences"],
  ]) {
    assert.equal(Object.keys(require(entry)).sort().join(" "), names);
    for (const name of names.split(" ")) assert.equal(imported[name], require(entry)[name], name);
  }
});

test("the ES modules work by their paths, as with no bundler", async () => {
  const { Position, cases } = await import(installed("banqi.js"));
  assert.equal(new Position().perft(1), 448);
  assert.deepEqual(await cases({ ops: ["perft"] }), await banqi.cases({ ops: ["perft"] }));
});

test("Jest, with no settings", () => {
  const words = [toolPath("jest/bin/jest"), "--config", "{}", "--runInBand", "--json", "--runTestsByPath", "jest.spec.cjs"];
  const output = execFileSync(process.execPath, [...words, "--cacheDirectory", "jest-cache"], { stdio: "pipe" });
  assert.equal(JSON.parse(output).numPassedTests, 1);
});
