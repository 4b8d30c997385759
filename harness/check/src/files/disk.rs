//! Writing files so that none is ever seen half-written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf, Prefix};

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
        if is_stream(&path) || is_windows_device(&path) || path.metadata().is_ok_and(|found| !found.is_file())
        {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else { return Some(path) };
        path = folder_of(&path).join(target);
    }
    None
}

/// Such as `NUL` and `CON`, which have no metadata.
fn is_windows_device(path: &Path) -> bool {
    let path = std::path::absolute(path).unwrap_or_default();
    matches!(path.components().next(), Some(Component::Prefix(start)) if matches!(start.kind(), Prefix::DeviceNS(_)))
}

/// The lock is on the folder, since the file itself is renamed away. Some file systems have none to give.
#[cfg(not(windows))]
pub fn lock(file: &Path) -> io::Result<Option<File>> {
    let folder = File::open(folder_of(file))?;
    Ok(folder.lock().is_ok().then_some(folder))
}

/// Windows locks no folder, so the lock is a file beside this one, which goes when its owner closes it or dies.
#[cfg(windows)]
pub fn lock(file: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;

    let path = file.with_added_extension("oracle-lock");
    let create = || File::options().write(true).create_new(true).custom_flags(DELETE_ON_CLOSE).open(&path);
    for _ in 0..1000 {
        match create() {
            Ok(lock) => return Ok(Some(lock)),
            Err(_) => std::thread::sleep(std::time::Duration::from_millis(20)),
        }
    }
    create().map(Some).map_err(|error| io::Error::other(format!("cannot create {}: {error}", path.display())))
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
