// Prints the host for bundlers, which move a package's code away from its files. The WebAssembly is in the code,
// so no bundler needs a setting or a top-level await. The suites are imports, which go if `cases` is not used.

import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../package/${path}`, import.meta.url));

function loader(name, folder) {
  const files = ["manifest.json", ...JSON.parse(read(`${folder}/manifest.json`)).files.map((file) => file.name)];
  const imports = files.map((file) => `    "${file}": () => import("../${folder}/${file}"),`);
  return `export async function ${name}(name) {
  const files = {
${imports.join("\n")}
  };
  return structuredClone((await files[name]()).default);
}`;
}

console.log(`const binary = atob("${read("pkg/dicechess_wasm_bg.wasm").toString("base64")}");
export const wasm = new Uint8Array(binary.length);
for (let index = 0; index < binary.length; index++) wasm[index] = binary.charCodeAt(index);

${loader("diceChessFile", "suite")}

${loader("banqiFile", "suite/banqi")}`);
