// Gives a folder the package.json of a release: manifest.mjs platform|main FOLDER VERSION
// The command's binary is in one package for each platform, of which npm installs only the one that fits.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"];
const [kind, folder, version] = process.argv.slice(2);
const file = join(folder, "package.json");

function platform() {
  return {
    name: `dicechess-oracle-${process.platform}-${process.arch}`,
    version,
    description: "One platform's binary for the package dicechess-oracle",
    license: "(MIT OR Apache-2.0) AND CC0-1.0",
    os: [process.platform],
    cpu: [process.arch],
    ...(process.platform === "linux" && { libc: ["glibc"] }),
    preferUnplugged: true,
  };
}

function main() {
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  if (manifest.version !== version) throw new Error(`the npm package has the version ${manifest.version}, not ${version}`);
  copyFileSync(new URL("command.cjs", import.meta.url), join(folder, "command.cjs"));
  return {
    ...manifest,
    files: [...manifest.files, "command.cjs"],
    bin: { "dicechess-oracle": "command.cjs" },
    optionalDependencies: Object.fromEntries(PLATFORMS.map((name) => [`dicechess-oracle-${name}`, version])),
  };
}

writeFileSync(file, `${JSON.stringify(kind === "main" ? main() : platform(), null, 2)}\n`);
