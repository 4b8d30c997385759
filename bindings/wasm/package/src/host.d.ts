// What each of the three hosts supplies.
export const wasm: WebAssembly.Module | BufferSource;
export function diceChessFile(name: string): Promise<any>;
export function banqiFile(name: string): Promise<any>;
