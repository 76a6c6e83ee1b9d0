//! How a judge builds and runs a source file.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::executable::interpreter_line;

pub const EXTENSIONS: [&str; 7] = ["c", "cc", "cpp", "cxx", "java", "py", "rs"];

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Two commands, for the folder that the source has been copied to.
pub struct Build {
    pub compile: Vec<OsString>,
    pub run: Vec<OsString>,
}

impl Build {
    /// Copies the file, if it is a source. A script that starts by itself keeps its own interpreter.
    pub fn copy(path: &Path, folder: &Path) -> Result<Option<Self>> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_source = EXTENSIONS.contains(&&*extension);
        if !is_source || !path.is_file() || interpreter_line(path).is_some() {
            return Ok(None);
        }
        let code = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        // The name stays recognisable in messages, and cannot be taken for an option.
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut file = format!("{}.{extension}", stem.trim_start_matches(['-', '@']));
        let binary = format!("solution{EXE_SUFFIX}");
        let mut run = vec![folder.join(&binary).into()];
        let compile = match &*extension {
            "c" => words("gcc -O2 -DONLINE_JUDGE -o", &[&binary, &file, "-lm"]),
            "rs" => words(
                "rustc -O --edition=2021 --cfg=ONLINE_JUDGE --crate-name=main -o",
                &[&binary, &file],
            ),
            "py" => {
                run = words(PYTHON, &[&file]);
                words(PYTHON, &["-I", "-m", "py_compile", &file])
            }
            "java" => {
                let names = JavaNames::of(&String::from_utf8_lossy(&code));
                file = names.public.map_or(file, |class| class + ".java");
                run = words("java -DONLINE_JUDGE=true -Xss64m -cp .", &[&names.main]);
                words("javac -encoding UTF-8 -d .", &[&file])
            }
            _ => words("g++ -O2 -DONLINE_JUDGE -o", &[&binary, &file]),
        };
        fs::write(folder.join(file), code)
            .context("cannot copy the source to a temporary folder")?;
        Ok(Some(Self { compile, run }))
    }
}

fn words(fixed: &str, more: &[&str]) -> Vec<OsString> {
    fixed.split(' ').chain(more.iter().copied()).map(OsString::from).collect()
}

/// Java names a file after its public class, and starts a program by the class that holds `main`.
struct JavaNames {
    public: Option<String>,
    main: String,
}

impl JavaNames {
    fn of(code: &str) -> Self {
        let tokens = regex_lite::Regex::new(concat!(
            r#"//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]|"#,
            r"\bpackage\s+(?<package>[\w.]+)|(?<main>\bvoid\s+main\s*\()|",
            r"(?<public>\bpublic\s+(?:\w+\s+)*?)?\bclass\s+(?<class>[^\s{<]+)",
        ));
        let mut names = Self { public: None, main: "Main".into() };
        let mut depth = 0;
        let mut package = String::new();
        let mut class = "";
        for token in tokens.expect("the pattern is valid").captures_iter(code) {
            depth += i32::from(&token[0] == "{") - i32::from(&token[0] == "}");
            if let Some(name) = token.name("package") {
                package = format!("{}.", name.as_str());
            } else if let Some(name) = token.name("class").filter(|_| depth == 0) {
                class = name.as_str();
                names.public = names.public.or(token.name("public").map(|_| class.into()));
            } else if token.name("main").is_some() && depth == 1 {
                names.main = format!("{package}{class}");
            }
        }
        names
    }
}
