// The package's files, found beside this one. Node and bundlers get a module of their own in its place.

// Names in variables keep a bundler from following them.
const FILE_SYSTEM = "node:fs/promises";
const HERE = import.meta.url;

async function load(path) {
  const url = new URL(`../${path}`, HERE);
  if (url.protocol === "file:") return (await import(/* webpackIgnore: true */ /* @vite-ignore */ FILE_SYSTEM)).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: ${response.status}`);
  return response.arrayBuffer();
}

export const wasm = await WebAssembly.compile(await load("pkg/dicechess_wasm_bg.wasm"));
export const diceChessFile = async (name) => JSON.parse(new TextDecoder().decode(await load(`suite/${name}`)));
export const banqiFile = (name) => diceChessFile(`banqi/${name}`);
