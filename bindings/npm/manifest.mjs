// Makes a folder with this platform's binary an npm package: manifest.mjs FOLDER VERSION
// The command is the binary itself, so that signals reach it. No package names another, since none is in a registry.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, version] = process.argv.slice(2);
const manifest = {
  name: `dicechess-oracle-${process.platform}-${process.arch}`,
  version,
  description: "The command dicechess-oracle, for one platform",
  license: "(MIT OR Apache-2.0) AND CC0-1.0",
  bin: { "dicechess-oracle": `dicechess-oracle${process.platform === "win32" ? ".exe" : ""}` },
  os: [process.platform],
  cpu: [process.arch],
  ...(process.platform === "linux" && { libc: ["glibc"] }),
  preferUnplugged: true,
};
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
