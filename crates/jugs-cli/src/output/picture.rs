//! Pictures, and which files they may be written to.

use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use jugs_kit::Answer;

use super::file::{check_apart, replaced_by, save};

/// Endings that promise a format, and would mislead on a file of another.
const FORMATS: &str = "avif bmp doc docx emf eps gif heic ico jpeg jpg odp pdf png ppt pptx ps \
                       svg svgz tif tiff webp wmf";

/// A kind of picture.
pub struct PictureKind {
    /// The option that writes it.
    option: &'static str,
    format: &'static str,
    /// How its name may end, the usual way first.
    extensions: &'static [&'static str],
    draw: fn(&Answer) -> Result<String>,
}

impl PictureKind {
    pub const SVG: Self = Self {
        option: "--svg",
        format: "SVG",
        extensions: &["svg"],
        draw: |answer| Ok(answer.slide().to_string()),
    };
    pub const DOT: Self = Self {
        option: "--dot",
        format: "DOT",
        extensions: &["dot", "gv"],
        draw: |answer| Ok(answer.graph()?.to_string()),
    };

    fn fits(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
    }
}

/// A picture that is asked for, and where it goes.
pub struct Picture<'a> {
    path: &'a Path,
    kind: PictureKind,
}

impl<'a> Picture<'a> {
    pub fn new(path: &'a Path, kind: PictureKind) -> Result<Self> {
        if path != "-" {
            check_file(path, &kind)?;
        }
        Ok(Self { path, kind })
    }

    /// Whether it goes to standard output, in place of the answer.
    pub fn is_printed(&self) -> bool {
        self.path == "-"
    }

    /// Whether one would replace the other. Letter case is ignored, as on Windows and macOS.
    pub fn shares_file_with(&self, other: &Self) -> bool {
        match (self.file(), other.file()) {
            (Some(file), Some(other)) => file.as_os_str().eq_ignore_ascii_case(other),
            _ => false,
        }
    }

    /// The full path of the regular file that it goes to, which may not exist yet.
    fn file(&self) -> Option<PathBuf> {
        let file = path::absolute(replaced_by(self.path)?).ok()?;
        Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
    }

    pub fn draw(&self, answer: &Answer, out: &mut impl Write) -> Result<()> {
        let picture = (self.kind.draw)(answer)?;
        let write = |file: &mut dyn Write| Ok(file.write_all(picture.as_bytes())?);
        if self.is_printed() { write(out) } else { save(self.path, write) }
    }
}

/// Refuses a name that promises another format, and one by which other work would be lost.
fn check_file(path: &Path, kind: &PictureKind) -> Result<()> {
    let PictureKind { option, format, extensions, .. } = kind;
    let extension = path.extension().unwrap_or_default();
    ensure!(
        kind.fits(path) || !FORMATS.split(' ').any(|other| extension.eq_ignore_ascii_case(other)),
        "{option} writes {format}, not {}: name the file {}, and convert that",
        extension.to_ascii_uppercase().display(),
        path.with_extension(extensions[0]).display()
    );
    check_apart(option, path)?;
    if let Some(old) = replaced_by(path).filter(|old| old.exists()) {
        ensure!(
            kind.fits(&old),
            "{option} would replace {}, whose name does not end in .{}: choose another name",
            old.display(),
            extensions.join(" or .")
        );
    }
    Ok(())
}
