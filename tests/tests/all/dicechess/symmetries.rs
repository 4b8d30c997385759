//! Swapping the colours, or mirroring the files where there are no rights, maps answers onto answers.

use dicechess_fixture_gen::fresh;
use dicechess_fixture_gen::setup::Setup;
use dicechess_fixture_gen::symmetry::Symmetry;
use dicechess_protocol::{Answer, Engine, Op, Order};
use rayon::prelude::*;
use serde_json::Value;

/// The answer with its positions and squares mapped, and with nothing left that depends on order or on which
/// colour counts the moves.
fn comparable(answer: &Answer, symmetry: Option<Symmetry>) -> Value {
    fn visit(json: &mut Value, key: &str, symmetry: Option<Symmetry>) {
        match json {
            Value::Object(keys) => {
                keys.remove("message");
                keys.iter_mut().for_each(|(key, value)| visit(value, key, symmetry));
            }
            Value::Array(items) => {
                items.iter_mut().for_each(|item| visit(item, key, symmetry));
                items.sort_by_cached_key(Value::to_string);
            }
            Value::String(text) if key == "dfen" => {
                let mapped = symmetry.map_or(text.clone(), |symmetry| symmetry.dfen(text).unwrap());
                *text = Setup { full_move: 1, ..Setup::parse(&mapped).unwrap() }.to_string();
            }
            Value::String(text) if key == "positions" => {
                let dfen = format!("{text} - 0 1");
                *text = symmetry.map_or(dfen.clone(), |symmetry| symmetry.dfen(&dfen).unwrap());
            }
            Value::String(text) => *text = symmetry.map_or(text.clone(), |symmetry| symmetry.squares(text)),
            _ => {}
        }
    }
    let mut json = answer.to_json();
    visit(&mut json, "", symmetry);
    json
}

#[test]
fn both_engines_are_symmetric() {
    let compared = |number| {
        let request = fresh::request(1, number);
        // Flags have a bit for each file and colour, and the first capture is first in an order that is not symmetric.
        let answer = Engine::Optimized.answer(&request);
        let has_path = answer.path.as_ref().is_some_and(Option::is_some);
        if request.op() == Op::PackFlags || has_path || Order::Any.hides(&request, &answer) {
            return 0;
        }
        let symmetries = [Symmetry::SwapColors, Symmetry::MirrorFiles];
        let images = symmetries.iter().filter_map(|symmetry| Some((*symmetry, symmetry.request(&request)?)));
        let check = |(symmetry, image): &(Symmetry, _)| {
            for engine in [Engine::Reference, Engine::Optimized] {
                let of_image = comparable(&engine.answer(image), None);
                assert_eq!(
                    of_image,
                    comparable(&answer, Some(*symmetry)),
                    "{engine}, {symmetry:?} of {request:?}"
                );
            }
        };
        images.inspect(check).count()
    };
    assert!((0..4000).into_par_iter().map(compared).sum::<usize>() > 4000);
}
