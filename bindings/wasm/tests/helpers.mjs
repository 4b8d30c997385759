// The tests run in an empty folder, against the packed tarball. REPOSITORY names the checkout, for its tools and docs.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { OracleError } from "dicechess-oracle";

export const repository = process.env.REPOSITORY;

export const toolPath = (name) => createRequire(join(repository, "package.json")).resolve(name);
export const tool = (name) => import(pathToFileURL(toolPath(name)));

export function refused(call, code, message = /./) {
  assert.throws(call, (error) => error instanceof OracleError && error.code === code && message.test(error.message));
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));
