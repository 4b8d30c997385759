/**
 * The bytes of a file of this package, from disk under Node and over HTTP in a browser.
 * @param {URL} url
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function load(url) {
  if (url.protocol === "file:") {
    // A name in a variable keeps bundlers from looking for Node's module.
    const fileSystem = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ fileSystem)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
