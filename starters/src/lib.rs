//! The files with which a new port starts. Internal: nothing here is a stable API.
//!
//! A starter is `files/shared/LANGUAGE/` and `files/GAME/LANGUAGE/` together, with the game's README and the workflow
//! filled in.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/files");

pub struct Language {
    /// That of its folders.
    pub name: &'static str,
    /// What else people call it.
    pub aliases: &'static [&'static str],
    /// The one file that the user edits.
    pub rules: &'static str,
    build: Option<&'static str>,
    run: &'static str,
    needs: &'static str,
    ignored: &'static str,
}

pub static LANGUAGES: [Language; 5] = [
    Language {
        name: "cpp",
        aliases: &["c++"],
        rules: "rules.hpp",
        build: Some("g++ -std=c++17 -O2 -o port main.cpp"),
        run: "./port",
        needs: "a C++17 compiler",
        ignored: "/port\n/port.exe\n",
    },
    Language {
        name: "java",
        aliases: &[],
        rules: "Rules.java",
        build: Some("javac -d build *.java"),
        run: "java -cp build Main",
        needs: "a JDK, 17 or later",
        ignored: "/build/\n",
    },
    Language {
        name: "python",
        aliases: &["py"],
        rules: "rules.py",
        build: None,
        run: "python3 port.py",
        needs: "Python 3.9 or later (on Windows, write `py` for `python3`)",
        ignored: "__pycache__/\n",
    },
    Language {
        name: "javascript",
        aliases: &["js", "node"],
        rules: "rules.mjs",
        build: None,
        run: "node port.mjs",
        needs: "Node 20 or later",
        ignored: "node_modules/\n",
    },
    Language {
        name: "rust",
        aliases: &["rs"],
        rules: "src/rules.rs",
        build: Some("cargo build --release"),
        run: "target/release/port",
        needs: "Rust",
        ignored: "/target/\n",
    },
];

const CHECK: &str = "check --claim notation,play";

impl Language {
    /// What builds the port and checks it, in its folder.
    pub fn commands(&self) -> Vec<String> {
        self.build
            .map(str::to_owned)
            .into_iter()
            .chain([format!("dicechess-oracle {CHECK} {}", self.run)])
            .collect()
    }

    /// Each file's path within the port's folder, and its text. `None` if the game has no such starter.
    pub fn starter(&self, game: &str) -> Option<Vec<(PathBuf, String)>> {
        let mut files = vec![
            ("README.md".into(), self.filled(&format!("{game}/README.md"))?),
            (".github/workflows/check.yml".into(), self.filled("shared/check.yml")?),
            (".gitignore".into(), self.ignored.to_owned()),
        ];
        for part in ["shared", game] {
            let folder = FILES.get_dir(format!("{part}/{}", self.name))?;
            collect(folder, folder.path(), &mut files)?;
        }
        Some(files)
    }

    fn filled(&self, template: &str) -> Option<String> {
        let build_step = self.build.map_or(String::new(), |build| format!("      - run: {build}\n"));
        let mut text = FILES.get_file(template)?.contents_utf8()?.to_owned();
        for (blank, value) in [
            ("@NEEDS@", self.needs),
            ("@RULES@", self.rules),
            ("@COMMANDS@", &self.commands().join("\n")),
            ("      - run: @BUILD@\n", &build_step),
            ("@RUN@", self.run),
            ("@CHECK@", CHECK),
        ] {
            text = text.replace(blank, value);
        }
        Some(text)
    }
}

fn collect(folder: &Dir, root: &Path, files: &mut Vec<(PathBuf, String)>) -> Option<()> {
    for file in folder.files() {
        // Cargo would leave a folder with a `Cargo.toml` out of this crate's package, so that is `Cargo.toml.in`.
        let path = file.path().strip_prefix(root).ok()?.to_str()?;
        files.push((path.trim_end_matches(".in").into(), file.contents_utf8()?.to_owned()));
    }
    folder.dirs().try_for_each(|inner| collect(inner, root, files))
}
