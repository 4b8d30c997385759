// Serves the built page, and lets a test hold back or fail its files.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".wasm": "application/wasm" };

let obstacle;

const server = createServer(async (request, response) => {
  response.setHeader("content-type", TYPES[extname(request.url)] ?? "application/octet-stream").setHeader("cache-control", "no-store");
  try {
    if (obstacle?.pattern.test(request.url)) await obstacle.passed;
    response.end(readFileSync(join("target/explorer", request.url)));
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
after(() => server.close().closeAllConnections());

export const origin = `http://127.0.0.1:${server.address().port}`;

/** Holds the files that match, until the function that it returns fails them or `mend` lets them through. */
export function hold(pattern) {
  obstacle = { pattern };
  obstacle.passed = new Promise((pass, fail) => Object.assign(obstacle, { pass, fail }));
  obstacle.passed.catch(() => {});
  return obstacle.fail;
}

export function mend() {
  obstacle?.pass();
  obstacle = undefined;
}
