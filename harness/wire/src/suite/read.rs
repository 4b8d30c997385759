//! Reading suites, single topic files and JSON Lines.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::case::{Case, FOLLOWS, Suite, case_id};
use super::expectation::check_expectation;
use super::folders::{SuiteError, at, parts, read_text};
use super::format::{MANIFEST, Manifest, NEWEST_FORMAT, TopicFile, checksum};
use crate::digest::hash_lines;
use crate::text::without_mark;
use crate::words::shortened;
use crate::{Message, Request, to_text};

impl<R: Request, A: Message> Suite<R, A> {
    /// Reads a suite's folder or manifest, one topic file, a file of JSON Lines of `{request, expect}`, or a
    /// folder of any of those, at any depth. A byte-order mark, CRLF and blank lines make no difference.
    ///
    /// # Errors
    ///
    /// If a file is missing, damaged or of a newer format.
    pub fn read(path: impl AsRef<Path>) -> Result<Suite<R, A>, SuiteError> {
        let path = path.as_ref();
        let manifest = path.join(MANIFEST);
        if manifest.exists() {
            from_manifest(&manifest, read_text, topic_cases)
        } else if path.is_dir() {
            Suite::read_all(&[path.to_owned()])
        } else if path.ends_with(MANIFEST) {
            from_manifest(path, read_text, topic_cases)
        } else {
            Ok(Suite { cases: cases_in(path, &read_text(path)?)?, seed: None })
        }
    }

    /// Reads several paths as one suite. A file that asks and expects the same as an earlier one counts once.
    ///
    /// # Errors
    ///
    /// As for [`Suite::read`].
    pub fn read_all(paths: &[PathBuf]) -> Result<Suite<R, A>, SuiteError> {
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        for path in paths {
            let parts = parts(path)?;
            if parts.is_empty() {
                return Err(at(path, format!("the folder has no {MANIFEST} and no .jsonl file")));
            }
            for part in parts {
                let Suite::<R, A> { cases: own, .. } = Suite::read(part)?;
                if seen.insert(hash_lines(own.iter().map(|case| to_text(&(&case.id, &case.expect))))) {
                    cases.extend(own);
                }
            }
        }
        Ok(Suite { cases, seed: None })
    }

    /// Reads a suite from the names and texts of its files.
    ///
    /// # Errors
    ///
    /// If a file is missing, damaged or of a newer format.
    pub fn from_files<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Suite<R, A>, SuiteError> {
        from_texts(&Vec::from_iter(files), topic_cases)
    }

    /// The same for the suite that is built into a program, whose cases were checked when they were published. Only
    /// the checksums are checked again, which takes a third of the time.
    ///
    /// # Errors
    ///
    /// If a file is missing or damaged.
    pub fn built_in(files: &[(&str, &str)]) -> Result<Suite<R, A>, SuiteError> {
        from_texts(files, |file, text| {
            Ok(serde_json::from_str::<TopicFile<R, A>>(text).map_err(|cause| at(file, cause))?.into_cases())
        })
    }

    /// The cases of a built-in suite that have these ids, with the rest of their sequences. Nothing else is parsed,
    /// since we write one case to a line.
    ///
    /// # Errors
    ///
    /// If a file is damaged.
    pub fn excerpt(files: &[(&str, &str)], ids: &[String]) -> Result<Vec<Case<R, A>>, SuiteError> {
        let (ids, follows) =
            (HashSet::<&str>::from_iter(ids.iter().map(String::as_str)), format!("{FOLLOWS:?}"));
        let is_wanted = |line: &&str| line.split('"').nth(3).is_some_and(|id| ids.contains(id));
        let mut cases = Vec::new();
        let text_of = |name: &str| {
            let file = files.iter().find(|(own, _)| *own == name);
            file.map(|&(_, text)| text).ok_or_else(|| at(Path::new(name), "no such file"))
        };
        let manifest: Manifest =
            serde_json::from_str(text_of(MANIFEST)?).map_err(|cause| at(Path::new(MANIFEST), cause))?;
        for name in manifest.files.iter().map(|entry| &entry.name) {
            let text = text_of(name)?;
            let lines = Vec::from_iter(text.lines().map(|line| line.trim_end_matches(',')));
            if let [head, body @ .., tail] = &lines[..]
                && body.iter().any(is_wanted)
            {
                let sequences = body.chunk_by(|_, next| next.contains(&follows));
                let wanted = sequences.filter(|sequence| sequence.iter().any(is_wanted));
                let text =
                    [head, Vec::from_iter(wanted.flatten().copied()).join(",").as_str(), tail].concat();
                let topic: TopicFile<R, A> =
                    serde_json::from_str(&text).map_err(|cause| at(Path::new(name), cause))?;
                cases.extend(topic.into_cases());
            }
        }
        Ok(cases)
    }
}

type ReadTopic<R, A> = fn(&Path, &str) -> Result<Vec<Case<R, A>>, SuiteError>;

fn from_texts<R: Request, A: Message>(
    files: &[(&str, &str)],
    read_topic: ReadTopic<R, A>,
) -> Result<Suite<R, A>, SuiteError> {
    let load = |path: &Path| match files.iter().find(|(name, _)| Path::new(name) == path) {
        Some((_, text)) => Ok(without_mark(text).to_owned()),
        None => Err(at(path, "no such file")),
    };
    from_manifest(Path::new(MANIFEST), load, read_topic)
}

fn from_manifest<R: Request, A: Message>(
    path: &Path,
    load: impl Fn(&Path) -> Result<String, SuiteError>,
    read_topic: ReadTopic<R, A>,
) -> Result<Suite<R, A>, SuiteError> {
    let manifest: Manifest = parse_versioned::<R, _>(&load(path)?).map_err(|cause| at(path, cause))?;
    let mut cases = Vec::new();
    for entry in &manifest.files {
        if Path::new(&entry.name).file_name() != Some(entry.name.as_ref()) {
            return Err(at(path, format!("{:?} is not the name of a file in this folder", entry.name)));
        }
        let file = path.with_file_name(&entry.name);
        let text = load(&file)?;
        let topic = read_topic(&file, &text)?;
        if checksum(&text) != entry.sha256 {
            return Err(at(&file, "the file was changed or damaged: its SHA-256 is not the manifest's"));
        }
        if topic.len() != entry.cases {
            return Err(at(
                &file,
                format!("it has {} cases, and the manifest says {}", topic.len(), entry.cases),
            ));
        }
        cases.extend(topic);
    }
    if cases.len() != manifest.cases {
        return Err(at(
            path,
            format!("it says {} cases, and its files have {}", manifest.cases, cases.len()),
        ));
    }
    let seed = manifest.seed.map(|seed| seed.parse()).transpose();
    Ok(Suite { cases, seed: seed.map_err(|error| at(path, format!("`seed`: {error}")))? })
}

/// The cases of a file that stands alone, whichever of the two forms it has.
fn cases_in<R: Request, A: Message>(file: &Path, text: &str) -> Result<Vec<Case<R, A>>, SuiteError> {
    #[derive(Deserialize)]
    struct Shape {
        cases: Option<IgnoredAny>,
    }
    let is_topic = match serde_json::Deserializer::from_str(text).into_iter::<Shape>().next() {
        Some(Ok(first)) => first.cases.is_some(),
        Some(Err(_)) => file.extension().is_some_and(|extension| extension == "json"),
        None => false,
    };
    if is_topic { topic_cases(file, text) } else { line_cases(file, text) }
}

/// A case's expectation as it was written.
#[derive(Deserialize)]
struct Written {
    expect: Value,
}

fn topic_cases<R: Request, A: Message>(file: &Path, text: &str) -> Result<Vec<Case<R, A>>, SuiteError> {
    #[derive(Deserialize)]
    struct AllWritten {
        cases: Vec<Written>,
    }
    let cases = parse_versioned::<R, TopicFile<R, A>>(text).map_err(|cause| at(file, cause))?.into_cases();
    let written: AllWritten = serde_json::from_str(text).map_err(|cause| at(file, cause))?;
    for (case, written) in cases.iter().zip(written.cases) {
        if case.id != case_id(&case.request) {
            return Err(at(file, format!("the id {:?} is not that of its request", case.id)));
        }
        check_expectation(&written.expect, &case.expect)
            .map_err(|cause| at(file, format!("{}: {cause}", case.id)))?;
    }
    Ok(cases)
}

fn line_cases<R: Request, A: Message>(file: &Path, text: &str) -> Result<Vec<Case<R, A>>, SuiteError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with `request` and `expect`")]
    struct Line<R, A> {
        request: R,
        expect: A,
        since: Option<u32>,
        #[serde(default)]
        why: String,
        #[serde(default)]
        tags: Vec<String>,
        #[serde(default)]
        faults: Vec<String>,
    }
    let topic = file.file_stem().unwrap_or_default().to_string_lossy();
    let read = |line: &str| -> Result<Case<R, A>, String> {
        let Line { request, expect, since, why, tags, faults } = parse_versioned::<R, _>(line)?;
        let topic = topic.to_string();
        let case = Case { since: since.unwrap_or(1), why, tags, faults, topic, ..Case::new(request, expect) };
        let written: Written = serde_json::from_str(line).map_err(|error| error.to_string())?;
        check_expectation(&written.expect, &case.expect).map(|()| case)
    };
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines
        .map(|(line, number)| {
            // Each line is parsed alone, so the parser's own line number is always 1.
            read(line).map_err(|cause| at(file, format!("line {number}: {}", cause.replace(" line 1 ", " "))))
        })
        .collect()
}

/// Looks at `format` and `game` first, so that a newer file, or another game's, is not called damaged.
fn parse_versioned<R: Request, T: DeserializeOwned>(text: &str) -> Result<T, String> {
    #[derive(Default, Deserialize)]
    struct Heading {
        format: Option<u32>,
        game: Option<Value>,
    }
    // Serde would take a list's items for a struct's fields, and complain of their types.
    if text.trim_start().starts_with('[') {
        return Err("this is a JSON array, not an object; several cases go one on each line".to_owned());
    }
    let Heading { format, game } = serde_json::from_str(text).unwrap_or_default();
    let game = game.as_ref().and_then(Value::as_str);
    match (format, game) {
        (Some(format), _) if format > NEWEST_FORMAT => Err(format!(
            "format version {format} is newer than this program reads ({NEWEST_FORMAT}); upgrade dicechess-oracle"
        )),
        (Some(0), _) => Err("there is no format version 0".to_owned()),
        (Some(1), _) if R::FORMAT != 1 => {
            Err("a file of format 1 is for another game; leave out --game".to_owned())
        }
        (Some(2), None) => Err("a file of format 2 names its `game`".to_owned()),
        (Some(2), Some(game)) if Some(game) != R::GAME => {
            let remedy = R::GAME
                .map_or("choose that with --game".to_owned(), |ours| format!("this run's is {ours:?}"));
            Err(format!("its `game` is {:?}; {remedy}", shortened(game, 40)))
        }
        _ => serde_json::from_str(text).map_err(|error| error.to_string()),
    }
}
