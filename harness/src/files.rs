//! Writing files so that none is ever seen half-written.

use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

fn named(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

/// Writes `text` under a temporary name beside `path`.
fn staged(path: &Path, text: &str) -> io::Result<TempPath> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    let mut builder = Builder::new();
    // A temporary file is private by default; this one gets what the umask gives any other.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}

/// Writes one file, making its folder if need be.
///
/// # Errors
///
/// With the name of the file or folder that could not be written.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Renaming over a link or a device, such as /dev/stdout, would replace it.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return std::fs::write(path, text).map_err(|error| named(path, error));
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder).map_err(|error| named(folder, error))?;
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
    std::fs::create_dir_all(folder).map_err(|error| named(folder, error))?;
    let mut whole = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        whole.push((staged(&path, text).map_err(|error| named(&path, error))?, path));
    }
    whole
        .into_iter()
        .try_for_each(|(file, path)| file.persist(&path).map_err(|failed| named(&path, failed.error)))
}
