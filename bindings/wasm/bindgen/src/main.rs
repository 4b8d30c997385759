//! Writes the JavaScript around a WebAssembly file: `dicechess-bindgen FILE FOLDER`. It is the one step of
//! `wasm-bindgen-cli` that we use, without that program's web client and server.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [file, folder] = &Vec::from_iter(std::env::args_os().skip(1))[..] else {
        return Err("expected the WebAssembly file, and a folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(file)
        .web(true)?
        .omit_default_module_path(true)
        .typescript(false)
        .remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
