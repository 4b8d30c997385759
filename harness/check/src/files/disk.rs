//! Writing files so that none is ever seen half-written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where symbolic links lead, whether or not a file is there yet; `None` for a device, a pipe or one of this
/// process's streams, which a rename would not reach.
pub fn destination(path: &Path) -> Option<PathBuf> {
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

/// Whether two paths name one file, or will once it is written.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(destination(path)?).ok()?;
        path.ancestors().find_map(|part| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?)))
    };
    if one.is_file() && other.is_file() {
        same_file::is_same_file(one, other).unwrap_or(false)
    } else {
        place(one).is_some_and(|one| Some(one) == place(other))
    }
}

pub fn append(path: &Path, text: &str) -> io::Result<()> {
    File::options().create(true).append(true).open(path)?.write_all(text.as_bytes())
}

/// Writes `text` under a temporary name beside `path`, making the folder if need be.
pub fn staged(path: &Path, text: &str) -> io::Result<TempPath> {
    fs::create_dir_all(folder_of(path))?;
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
