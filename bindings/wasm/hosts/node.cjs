// The package's files under Node. The module is read at once, since `require` cannot wait.

const { readFileSync, promises } = require("node:fs");
const { join } = require("node:path");

const inPackage = (...path) => join(__dirname, "..", "..", ...path);

exports.wasm = readFileSync(inPackage("pkg", "dicechess_wasm_bg.wasm"));
exports.diceChessFile = async (name) => JSON.parse(await promises.readFile(inPackage("suite", name), "utf8"));
exports.banqiFile = (name) => exports.diceChessFile(join("banqi", name));
