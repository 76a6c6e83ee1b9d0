//! Which files a picture may be written to.

use std::path::Path;

use anyhow::{Result, ensure};

use super::file::{check_apart, replaced_by};

/// Endings that promise a format, and would mislead on a file of another.
const FORMATS: &str = "avif bmp doc docx emf eps gif heic ico jpeg jpg odp pdf png ppt pptx ps \
                       svg svgz tif tiff webp wmf";

/// A kind of picture file.
pub struct FileKind {
    /// The option that writes it.
    option: &'static str,
    format: &'static str,
    /// How its name may end, the usual way first.
    extensions: &'static [&'static str],
}

impl FileKind {
    pub const SVG: Self = Self { option: "--svg", format: "SVG", extensions: &["svg"] };
    pub const DOT: Self = Self { option: "--dot", format: "DOT", extensions: &["dot", "gv"] };

    fn fits(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
    }
}

/// Refuses a name that promises another format, and one by which other work would be lost.
pub fn check_picture_file(path: &Path, kind: &FileKind) -> Result<()> {
    let FileKind { option, format, extensions } = kind;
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
