//! Writing files so that none is ever seen half-written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

fn named(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where symbolic links lead, whether or not a file is there yet; `None` for a device, a pipe or one of this
/// process's streams, which a rename would not reach.
fn destination(path: &Path) -> Option<PathBuf> {
    const MOST_LINKS: usize = 40;
    let is_stream = |path: &Path| {
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|name| path.starts_with(name))
    };
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if is_stream(&path) || path.metadata().is_ok_and(|found| !found.is_file()) {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else { return Some(path) };
        path = folder_of(&path).join(target);
    }
    None
}

/// Whether there is a file that [`replace`] would replace.
pub fn is_replaced(path: &Path) -> bool {
    destination(path).is_some_and(|file| file.is_file())
}

/// Keeps other runs from replacing the file until the result is dropped. The lock is on its folder, since the file
/// itself is renamed away. Where a folder cannot be locked there is none.
///
/// # Errors
///
/// If the folder cannot be made.
pub fn lock(path: &Path) -> io::Result<Option<File>> {
    let Some(file) = destination(path) else { return Ok(None) };
    fs::create_dir_all(folder_of(&file)).map_err(|error| named(path, error))?;
    Ok(File::open(folder_of(&file)).ok().filter(|folder| folder.lock().is_ok()))
}

/// # Errors
///
/// With the name of the file.
pub fn append(path: &Path, text: &str) -> io::Result<()> {
    let file = File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(text.as_bytes())).map_err(|error| named(path, error))
}

/// Writes `text` under a temporary name beside `path`.
fn staged(path: &Path, text: &str) -> io::Result<TempPath> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = Builder::new();
    // A temporary file is private by default; this one gets what the umask gives any other.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder_of(path))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}

/// Fails now, before long work, if [`replace`] is sure to fail later. It makes the file's folder.
///
/// # Errors
///
/// With the name of the file.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let Some(path) = &destination(path).or(path.is_dir().then(|| path.to_owned())) else { return Ok(()) };
    let tried = fs::create_dir_all(folder_of(path)).and_then(|()| staged(path, ""));
    tried.map(drop).map_err(|error| named(path, error))
}

/// Writes one file, making its folder if need be. A link stays a link, and a file keeps its mode.
///
/// # Errors
///
/// With the name of the file or folder that could not be written.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let Some(path) = &destination(path) else { return append(path, text) };
    let folder = folder_of(path);
    fs::create_dir_all(folder).map_err(|error| named(folder, error))?;
    let whole = staged(path, text).map_err(|error| named(path, error))?;
    whole.persist(path).map_err(|failed| named(path, failed.error))
}

/// Writes files into `folder`, which is made if need be. Old files are replaced, in the order given, only once
/// all the new ones are whole.
///
/// # Errors
///
/// With the name of the file or folder that could not be written.
pub fn replace_all(folder: &Path, files: &[(String, String)]) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| named(folder, error))?;
    let mut whole = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        whole.push((staged(&path, text).map_err(|error| named(&path, error))?, path));
    }
    whole
        .into_iter()
        .try_for_each(|(file, path)| file.persist(&path).map_err(|failed| named(&path, failed.error)))
}
