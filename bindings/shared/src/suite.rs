//! The protocols and the suites as JSON text, which is how both bindings pass them.

use dicechess_protocol::Order;
use oracle_wire::Message;
use oracle_wire::difference::Description;
use oracle_wire::suite::{Label, Selection, check_expectation};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Result, invalid};

fn read<T: DeserializeOwned>(text: &str, what: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| invalid(format!("{what}: {error}")))
}

/// The answer of the engine of this name to a request, as `serve` would give it.
pub fn answer(is_banqi: bool, request: &str, engine: &str) -> Result<String> {
    let unknown = |_| invalid(r#"the engine is "optimized" or "reference""#);
    let reply = if is_banqi {
        let engine: banqi_protocol::Engine = engine.parse().map_err(unknown)?;
        banqi_protocol::answer_line(request.as_bytes(), |request| engine.answer(request))
    } else {
        let engine: dicechess_protocol::Engine = engine.parse().map_err(unknown)?;
        dicechess_protocol::answer_line(request.as_bytes(), |request| engine.answer(request))
    };
    reply.ok_or_else(|| invalid("the request is empty"))
}

/// What is wrong with an answer, in sentences; none if it is right.
pub fn differences(
    is_banqi: bool,
    request: &str,
    expect: &str,
    actual: &str,
    ordered: bool,
) -> Result<Vec<String>> {
    let actual: Value = read(actual, "the answer")?;
    if is_banqi {
        let (request, expect) = case(request, expect)?;
        let is_wrong = !banqi_protocol::compare(&expect, &actual, ordered).is_empty();
        return Ok(sentences(
            is_wrong.then(|| banqi_words::difference::describe(&request, &expect, &actual, ordered)),
        ));
    }
    let (request, expect) = case(request, expect)?;
    let order = if ordered { Order::Canonical } else { Order::Any };
    if order.hides(&request, &expect) {
        return Err(invalid("this case hangs on order, so a port without order cannot be held to it"));
    }
    Ok(sentences(dicechess_words::difference::describe(&request, &expect, &actual, order, None)))
}

fn case<R: Message, A: Message>(request: &str, expect: &str) -> Result<(R, A)> {
    const WHAT: &str = "the case's expectation";
    let (request, answer) = (read(request, "the case's request")?, read(expect, WHAT)?);
    check_expectation(&read(expect, WHAT)?, &answer).map_err(|cause| invalid(format!("{WHAT}: {cause}")))?;
    Ok((request, answer))
}

fn sentences(found: Option<Description<impl ToString>>) -> Vec<String> {
    found.map_or(Vec::new(), |found| [vec![found.kind.to_string()], found.details].concat())
}

/// The indices of those of the `published` cases that a selection takes. There is at least one.
pub fn select(is_banqi: bool, published: &str, selection: &str, ordered: bool) -> Result<Vec<usize>> {
    #[derive(Deserialize)]
    struct Head {
        id: String,
        since: u32,
        tags: Vec<String>,
    }
    let (heads, selection): (Vec<Head>, Selection) =
        (read(published, "the suite")?, read(selection, "the selection")?);
    let mut labels = Vec::new();
    for Head { id, since, tags } in &heads {
        let op = id.split('-').next().unwrap_or_default();
        // It is an alternative to `turn_states`.
        let is_ruled_out = op == "successors" && selection.ops.is_empty();
        labels.push(Label { id, op, since: *since, tags, is_ruled_out });
    }
    // No case of Banqi hangs on order.
    if !ordered && !is_banqi {
        for (label, case) in
            labels.iter_mut().zip(read::<Vec<dicechess_protocol::Case>>(published, "the suite")?)
        {
            label.is_ruled_out |= Order::Any.hides(&case.request, &case.expect);
        }
    }

    let unknown_ops = selection.ops.iter().filter(|op| labels.iter().all(|case| case.op != *op));
    let tags = selection.tags.iter().chain(&selection.skip_tags);
    let unknown_tags = tags.filter(|tag| labels.iter().all(|case| !case.tags.contains(tag)));
    let unknown: Vec<&str> = unknown_ops.chain(unknown_tags).map(String::as_str).collect();
    if !unknown.is_empty() {
        return Err(invalid(format!("no case has the op or tag {}", unknown.join(", "))));
    }
    Some(selection.indices(&labels))
        .filter(|taken| !taken.is_empty())
        .ok_or_else(|| invalid("no case is selected"))
}
