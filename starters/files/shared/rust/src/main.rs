//! The request loop: one JSON request on each line of input, one JSON answer on each line of output.

// Public, so that what the rules do not use yet is not reported as dead code.
pub mod notation;
mod protocol;
mod refusal;
mod rules;

use std::io::{self, BufRead, Write};

use serde_json::{json, Value};

use refusal::Refusal;

fn main() -> io::Result<()> {
    let mut output = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        if !line.iter().all(u8::is_ascii_whitespace) {
            serde_json::to_writer(&mut output, &respond(&line))?;
            writeln!(output)?;
            output.flush()?;
        }
    }
    Ok(())
}

fn respond(line: &[u8]) -> Value {
    let request: Value = serde_json::from_slice(line).unwrap_or_default();
    if !request.is_object() {
        return refuse(Refusal::new("invalid_request", "a request must be a JSON object"));
    }
    let id = request.get("id");
    if id.is_some_and(|id| !id.is_string() && !id.is_i64()) {
        return refuse(Refusal::new("invalid_request", "id must be a string or an integer"));
    }
    let mut answer = protocol::answer(&request).unwrap_or_else(refuse);
    if let Some(id) = id {
        answer["id"] = id.clone();
    }
    answer
}

fn refuse(refusal: Refusal) -> Value {
    json!({"error": refusal.code, "message": refusal.message})
}
