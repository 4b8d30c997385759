// Runs every JavaScript example of the docs. A line that ends in `; // => value` is an assertion.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository } from "./helpers.mjs";

const manual = readdirSync(join(repository, "docs"), { recursive: true }).map((name) => join("docs", name));
const examples = ["README.md", "bindings/wasm/package/README.md", ...manual.filter((name) => name.endsWith(".md"))].flatMap((page) =>
  [...readFileSync(join(repository, page), "utf8").matchAll(/^```(?:js|javascript)\n(.*?)^```/gms)].map(([, code]) => ({ page, code })),
);

test("the examples are found", () => assert.ok(examples.length >= 8));

for (const [index, { page, code }] of examples.entries()) {
  test(`${page}: ${code.split("\n")[0]}`, async () => {
    const [extension, head] = code.includes("require(")
      ? ["cjs", 'const same = require("node:assert").deepStrictEqual;']
      : ["mjs", 'import { deepStrictEqual as same } from "node:assert";'];
    const file = new URL(`example-${index}.${extension}`, import.meta.url);
    writeFileSync(file, head + code.replace(/^(.*); \/\/ => (.*)$/gm, "same($1, $2);"));
    await import(file);
  });
}
