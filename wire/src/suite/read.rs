//! Reading suites, single topic files and JSON Lines.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::case::{Case, Suite, case_id};
use super::expectation::check_expectation;
use super::format::{MANIFEST, Manifest, NEWEST_FORMAT, SCHEMA, TopicFile, checksum};
use crate::digest::hash_lines;
use crate::words::shortened;
use crate::{Message, Request, to_text};

/// A file that cannot be read as cases. Its message names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct SuiteError {
    file: PathBuf,
    cause: String,
}

fn at(file: &Path, cause: impl Display) -> SuiteError {
    SuiteError { file: file.to_owned(), cause: cause.to_string() }
}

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
            from_manifest(&manifest, read_text)
        } else if path.is_dir() {
            Suite::read_all(&[path.to_owned()])
        } else if path.ends_with(MANIFEST) {
            from_manifest(path, read_text)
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
            let parts = parts(path, 0)?;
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
        let files: Vec<_> = files.into_iter().collect();
        from_manifest(Path::new(MANIFEST), |path| {
            let found = files.iter().find(|(name, _)| Path::new(name) == path);
            found.map(|(_, text)| without_mark(text).to_owned()).ok_or_else(|| at(path, "no such file"))
        })
    }
}

fn read_text(path: &Path) -> Result<String, SuiteError> {
    let bytes = fs::read(path).map_err(|error| at(path, error))?;
    if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") {
        return Err(at(path, "the file is UTF-16; save it as UTF-8"));
    }
    let text = std::str::from_utf8(&bytes).map_err(|error| at(path, format!("not UTF-8 text: {error}")))?;
    Ok(without_mark(text).to_owned())
}

fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

fn from_manifest<R: Request, A: Message>(
    path: &Path,
    load: impl Fn(&Path) -> Result<String, SuiteError>,
) -> Result<Suite<R, A>, SuiteError> {
    let manifest: Manifest = parse_versioned::<R, _>(&load(path)?).map_err(|cause| at(path, cause))?;
    let mut cases = Vec::new();
    for entry in &manifest.files {
        if Path::new(&entry.name).file_name() != Some(entry.name.as_ref()) {
            return Err(at(path, format!("{:?} is not the name of a file in this folder", entry.name)));
        }
        let file = path.with_file_name(&entry.name);
        let text = load(&file)?;
        let topic = topic_cases(&file, &text)?;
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

/// The files of a folder that look like cases, but for those named in `except`, in the order of their names.
fn case_files(folder: &Path, except: &[&str]) -> Result<Vec<PathBuf>, SuiteError> {
    let mut files = Vec::new();
    for file in entries(folder)?
        .into_iter()
        .filter(|file| !file.is_dir() && !except.iter().any(|name| file.ends_with(name)))
    {
        let holds_cases = match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("jsonl" | "ndjson") => true,
            Some("json") if file.is_file() => looks_like_cases(&read_text(&file)?),
            _ => false,
        };
        files.extend(holds_cases.then_some(file));
    }
    Ok(files)
}

/// Reports and settings are JSON too, and a report quotes cases.
fn looks_like_cases(text: &str) -> bool {
    match serde_json::from_str(text) {
        Ok(object @ Value::Object(_)) => {
            [&object, &object["cases"][0]].iter().any(|case| case.get("request").is_some())
        }
        _ => text.contains(r#""request""#),
    }
}

/// The files that look like cases and are not read, because a manifest beside them does not list them.
///
/// # Errors
///
/// If a folder or a manifest cannot be read.
pub fn unlisted(path: &Path) -> Result<Vec<PathBuf>, SuiteError> {
    let mut unlisted = Vec::new();
    for folder in parts(path, 0)?.into_iter().filter(|part| part.is_dir()) {
        let manifest = folder.join(MANIFEST);
        let Manifest { files, .. } =
            serde_json::from_str(&read_text(&manifest)?).map_err(|cause| at(&manifest, cause))?;
        let listed: Vec<&str> =
            files.iter().map(|entry| entry.name.as_str()).chain([MANIFEST, SCHEMA]).collect();
        unlisted.extend(case_files(&folder, &listed)?);
    }
    Ok(unlisted)
}

/// The files that reading `path` may open.
///
/// # Errors
///
/// If a folder cannot be read.
pub fn files_at(path: &Path) -> Result<Vec<PathBuf>, SuiteError> {
    let mut files = Vec::new();
    for part in parts(path, 0)? {
        if part.is_dir() {
            files.extend(case_files(&part, &[])?);
        }
        files.push(if part.is_dir() { part.join(MANIFEST) } else { part });
    }
    Ok(files)
}

/// The files and the suites' folders at or below `path`.
fn parts(path: &Path, depth: usize) -> Result<Vec<PathBuf>, SuiteError> {
    const DEEPEST: usize = 20;
    if !path.is_dir() || path.join(MANIFEST).exists() {
        return Ok(vec![path.to_owned()]);
    }
    if depth == DEEPEST {
        return Err(at(
            path,
            format!("folders are nested more than {DEEPEST} deep; does a link lead in a circle?"),
        ));
    }
    let mut found = case_files(path, &[SCHEMA])?;
    for folder in entries(path)?.into_iter().filter(|entry| entry.is_dir()) {
        found.extend(parts(&folder, depth + 1)?);
    }
    Ok(found)
}

/// In the order of their names.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, SuiteError> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<PathBuf> = entries.map_err(|error| at(folder, error))?;
    entries.sort();
    Ok(entries)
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
    let TopicFile { topic, mut cases, .. } =
        parse_versioned::<R, _>(text).map_err(|cause| at(file, cause))?;
    let written: AllWritten = serde_json::from_str(text).map_err(|cause| at(file, cause))?;
    for (case, written) in cases.iter_mut().zip(written.cases) {
        if case.id != case_id(&case.request) {
            return Err(at(file, format!("the id {:?} is not that of its request", case.id)));
        }
        check_expectation(&written.expect, &case.expect)
            .map_err(|cause| at(file, format!("{}: {cause}", case.id)))?;
        case.topic.clone_from(&topic);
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
            Err(format!("it is for another game, {:?}; choose that with --game", shortened(game, 40)))
        }
        _ => serde_json::from_str(text).map_err(|error| error.to_string()),
    }
}
