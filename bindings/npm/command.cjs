#!/usr/bin/env node
// Runs the binary of this platform's package.
const { spawn } = require("node:child_process");
const { isatty } = require("node:tty");

const COULD_NOT_JUDGE = 2;
const name = `dicechess-oracle-${process.platform}-${process.arch}`;

/**
 * @param {string} cause
 * @returns {never}
 */
function fail(cause) {
  console.error(`error: ${cause}`);
  process.exit(COULD_NOT_JUDGE);
}

function binary() {
  try {
    return require.resolve(`${name}/dicechess-oracle${process.platform === "win32" ? ".exe" : ""}`);
  } catch {
    return fail(`the package ${name} is not installed; install dicechess-oracle with its optional dependencies`);
  }
}

const child = spawn(binary(), process.argv.slice(2), { stdio: "inherit" });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  // A terminal sends Ctrl-C to the binary too, and a second one would cut its report short.
  const isShared = signal === "SIGINT" && [0, 1, 2].some(isatty);
  process.on(signal, () => isShared || child.kill(signal));
}
child.on("error", (error) => fail(`cannot start the binary of ${name}: ${error.message}`));
child.on("exit", (code) => process.exit(code ?? COULD_NOT_JUDGE));
