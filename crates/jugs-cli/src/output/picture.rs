//! Pictures, and which files they may be written to.

use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use jugs_kit::Answer;

use super::file::{check_apart, replaced_by, save};

/// Endings that promise a format, and would mislead on a file of another.
const FORMATS: &str = "avif bmp doc docx emf eps gif heic ico jpeg jpg odp pdf png ppt pptx ps \
                       svg svgz tif tiff webp wmf";

/// A picture that is asked for, and where it goes.
pub struct Picture<'a> {
    path: &'a Path,
    /// How its file's name may end. The first is also the name of its format, and of its option.
    extensions: &'static [&'static str],
    draw: fn(&Answer) -> Result<String>,
}

impl<'a> Picture<'a> {
    pub fn slide(path: &'a Path) -> Self {
        Self { path, extensions: &["svg"], draw: |answer| Ok(answer.slide().to_string()) }
    }

    pub fn graph(path: &'a Path) -> Self {
        Self { path, extensions: &["dot", "gv"], draw: |answer| Ok(answer.graph()?.to_string()) }
    }

    /// Whether it goes to standard output, in place of the answer.
    pub fn is_printed(&self) -> bool {
        self.path == "-"
    }

    /// Whether one would replace the other. Letter case is ignored, as on Windows and macOS.
    pub fn shares_file_with(&self, other: &Self) -> bool {
        let files = self.file().zip(other.file());
        files.is_some_and(|(file, other)| file.as_os_str().eq_ignore_ascii_case(other))
    }

    /// The full path of the regular file that it goes to, which may not exist yet.
    fn file(&self) -> Option<PathBuf> {
        let file = path::absolute(replaced_by(self.path)?).ok()?;
        Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
    }

    pub fn draw(&self, answer: &Answer, out: &mut impl Write) -> Result<()> {
        let picture = (self.draw)(answer)?;
        let write = |file: &mut dyn Write| Ok(file.write_all(picture.as_bytes())?);
        if self.is_printed() { write(out) } else { save(self.path, write) }
    }

    /// Refuses a name that promises another format, and one by which other work would be lost.
    pub fn check_file(&self) -> Result<()> {
        let Self { path, extensions, .. } = *self;
        let option = format!("--{}", extensions[0]);
        ensure!(
            ends_in(path, extensions.iter().copied()) || !ends_in(path, FORMATS.split(' ')),
            "{option} writes {}, not {}: name the file {}, and convert that",
            extensions[0].to_uppercase(),
            path.extension().unwrap_or_default().to_ascii_uppercase().display(),
            path.with_extension(extensions[0]).display()
        );
        check_apart(&option, path)?;
        if let Some(old) = replaced_by(path).filter(|old| old.exists()) {
            ensure!(
                ends_in(&old, extensions.iter().copied()),
                "{option} would replace {}, whose name does not end in .{}: choose another name",
                old.display(),
                extensions.join(" or .")
            );
        }
        Ok(())
    }
}

fn ends_in<'a>(path: &Path, mut extensions: impl Iterator<Item = &'a str>) -> bool {
    extensions.any(|extension| path.extension().unwrap_or_default().eq_ignore_ascii_case(extension))
}
