//! The two symmetries of the rules, applied to positions, paths and whole requests.

use dicechess_protocol::Request;
use serde_json::Value;

use crate::case::{Case, draft};
use crate::setup::Setup;

#[derive(Clone, Copy, Debug)]
pub enum Symmetry {
    /// White for Black, and rank 1 for rank 8.
    SwapColors,
    /// The a-file for the h-file. It holds only where there are no castling rights.
    MirrorFiles,
}

impl Symmetry {
    /// `None` if the position is invalid or has no image.
    pub fn dfen(self, dfen: &str) -> Option<String> {
        let setup = Setup::parse(dfen)?;
        let image = match self {
            Symmetry::SwapColors => setup.with_colors_swapped(),
            Symmetry::MirrorFiles => setup.with_files_mirrored()?,
        };
        Some(image.to_string())
    }

    /// Maps every square in a path, a move or a square's name.
    pub fn squares(self, text: &str) -> String {
        let mut bytes = text.as_bytes().to_vec();
        for start in 1..bytes.len() {
            if let [file @ b'a'..=b'h', rank @ b'1'..=b'8'] = &mut bytes[start - 1..=start] {
                match self {
                    Symmetry::SwapColors => *rank = b'1' + b'8' - *rank,
                    Symmetry::MirrorFiles => *file = b'a' + b'h' - *file,
                }
            }
        }
        String::from_utf8(bytes).expect("only ASCII was changed")
    }

    /// `None` if one of its positions is invalid or has no image.
    pub fn request(self, request: &Request) -> Option<Request> {
        let mut json = request.to_json();
        self.map_keys(&mut json)?;
        Request::from_json(&json).ok()
    }

    fn map_keys(self, request: &mut Value) -> Option<()> {
        for (key, value) in request.as_object_mut()? {
            match (key.as_str(), value, self) {
                ("queries", Value::Array(queries), _) => {
                    queries.iter_mut().try_for_each(|q| self.map_keys(q))?
                }
                ("dfen", Value::String(dfen), _) => *dfen = self.dfen(dfen)?,
                ("path" | "played" | "square", Value::String(text), _) => *text = self.squares(text),
                (_, Value::String(color), Symmetry::SwapColors) if color == "white" => {
                    *color = "black".into()
                }
                (_, Value::String(color), Symmetry::SwapColors) if color == "black" => {
                    *color = "white".into()
                }
                _ => {}
            }
        }
        Some(())
    }
}

/// The request for both colours and on both wings, itself first.
pub fn images(request: &Request) -> Vec<Request> {
    let mut images = vec![request.clone()];
    for symmetry in [Symmetry::SwapColors, Symmetry::MirrorFiles] {
        images.extend(images.iter().filter_map(|image| symmetry.request(image)).collect::<Vec<_>>());
    }
    images
}

/// The drafts of a request for both colours and on both wings.
pub fn symmetric(topic: &str, tags: &[&str], why: &str, request: &Request) -> Vec<Case> {
    images(request).into_iter().map(|image| draft(topic, tags, why, image)).collect()
}
