// The published JSON Schemas work in Ajv as it comes, and not only in the validator of the Rust tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";

const read = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), "utf8"));
const SAMPLES = {
  "fixtures/schema.json": ["fixtures/manifest.json", "fixtures/castling.json"],
  "fixtures/banqi/schema.json": ["fixtures/banqi/manifest.json", "fixtures/banqi/searches.json"],
  "docs/report.schema.json": ["tests/data/format-1/report.json"],
  "docs/banqi/report.schema.json": ["tests/data/format-2/report.json"],
};

for (const [schema, samples] of Object.entries(SAMPLES)) {
  test(schema, () => {
    for (const Validator of [Ajv, Ajv2020]) {
      const isValid = new Validator().compile(read(schema));
      assert.ok(samples.map(read).every((sample) => isValid(sample)));
      assert.ok(!isValid({ ...read(samples[0]), format: "one" }));
    }
  });
}
