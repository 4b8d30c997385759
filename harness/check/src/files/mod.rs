//! The one rule for all that a command writes: it replaces only an empty file or one of the kind that it writes,
//! and never an input. Only an [`Output`] can replace, and only a [`Guard`] gives one.

mod disk;
mod kind;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub use kind::Kind;

/// The files that one command reads and writes. An input is safe from the outputs named after it.
#[derive(Clone, Default)]
pub struct Guard {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl Guard {
    pub fn reading<P: AsRef<Path>>(mut self, paths: impl IntoIterator<Item = P>) -> Guard {
        self.inputs.extend(paths.into_iter().map(|path| path.as_ref().to_owned()));
        self
    }

    /// Any word of a command may be a file that it reads, and so may a part of one, as in `--book=FILE` or a shell's script.
    pub fn running(self, command: &[OsString]) -> Guard {
        let words = command.iter().filter_map(|word| word.to_str());
        let values = words.clone().filter_map(|word| Some(word.split_once('=')?.1));
        let parts =
            words.flat_map(|word| word.split(|c: char| c.is_whitespace() || "=@<>;|&'\"".contains(c)));
        let paths = command.iter().map(Path::new).chain(values.chain(parts).map(Path::new));
        self.reading(paths.filter(|path| path.is_file()))
    }

    /// # Errors
    ///
    /// If the rule forbids writing there.
    pub fn output(&mut self, path: &Path, kind: Kind) -> Result<Output> {
        // The other steps of a job write to its summary too.
        let is_summary = std::env::var_os("GITHUB_STEP_SUMMARY")
            .is_some_and(|summary| disk::is_same(path, Path::new(&summary)));
        let file = disk::destination(path).filter(|_| !is_summary);
        let output = Output { path: path.to_owned(), file, kind };
        let is_among = |paths: &[PathBuf]| paths.iter().any(|other| disk::is_same(path, other));
        output.attempt(|| {
            ensure!(!path.is_dir(), "it is a folder");
            ensure!(!is_among(&self.inputs), "this run also reads it; name another file");
            ensure!(!output.is_file() || !is_among(&self.outputs), "it is named for two outputs");
            output.check_kind()
        })?;
        self.outputs.push(path.to_owned());
        Ok(output)
    }
}

/// A place where the rule allows a file of one kind. Each error names it.
#[derive(Clone)]
pub struct Output {
    path: PathBuf,
    /// Where links lead. `None` for a stream or a job's summary, which are only ever appended to.
    file: Option<PathBuf>,
    kind: Kind,
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether [`Output::replace`] replaces, and does not append.
    pub fn is_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn exists(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.exists())
    }

    fn attempt<T>(&self, write: impl FnOnce() -> Result<T>) -> Result<T> {
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Each write asks again, since a file may have come there during a long run.
    fn check_kind(&self) -> Result<()> {
        ensure!(
            !self.exists() || self.kind.fits(&self.path)?,
            "the file there is not {} from this program, and would be lost; name another, or remove it",
            self.kind
        );
        Ok(())
    }

    /// Fails now, before long work, if a write is sure to fail later. It makes the file's folder.
    pub fn check_writable(&self) -> Result<()> {
        self.attempt(|| Ok(self.file.iter().try_for_each(|file| disk::staged(file, "").map(drop))?))
    }

    /// A link stays a link, and a file keeps its mode.
    pub fn replace(&self, text: &str) -> Result<()> {
        replace_all(&[(self, text)])
    }

    /// Adds to what this run has written.
    pub fn append(&self, text: &str) -> Result<()> {
        self.attempt(|| Ok(disk::append(&self.path, text)?))
    }

    /// Empties the file where it is, which may work in a folder that takes no new file.
    pub fn clear(&self) -> Result<()> {
        self.attempt(|| {
            self.check_kind()?;
            Ok(self.file.iter().try_for_each(|file| File::create(file).map(drop))?)
        })
    }

    /// Keeps other runs from replacing the file until the result is dropped.
    pub fn lock(&self) -> Result<Option<File>> {
        let Some(file) = &self.file else { return Ok(None) };
        self.attempt(|| {
            fs::create_dir_all(disk::folder_of(file))?;
            Ok(disk::lock(file)?)
        })
    }
}

/// Old files are replaced, in the order given, only once all the new ones are whole.
pub fn replace_all(texts: &[(&Output, &str)]) -> Result<()> {
    let mut whole = Vec::new();
    for (output, text) in texts {
        let Some(file) = &output.file else {
            output.append(text)?;
            continue;
        };
        output.attempt(|| output.check_kind())?;
        whole.push((output, file, output.attempt(|| Ok(disk::staged(file, text)?))?));
    }
    for (output, file, staged) in whole {
        output.attempt(|| Ok(staged.persist(file)?))?;
    }
    Ok(())
}

/// Writes new files, or none if anything is in the way of one.
pub fn create_all(files: &[(PathBuf, String)]) -> Result<()> {
    for (path, _) in files {
        let is_in_the_way =
            |part: &&Path| part.symlink_metadata().is_ok() && (part == path || !part.is_dir());
        if let Some(found) = path.ancestors().find(is_in_the_way) {
            bail!("{} is there already, so nothing was written; name another folder", found.display());
        }
    }
    for (path, text) in files {
        let created = disk::staged(path, text).and_then(|staged| Ok(staged.persist_noclobber(path)?));
        created.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
