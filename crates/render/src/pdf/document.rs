//! A PDF that pages are added to, through krilla.

use std::io::Write;

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::text::Font;

use super::page::Page;
use super::{Language, PageSize};
use crate::Error;
use crate::fonts::Fonts;

pub(super) struct PdfFile<'a> {
    document: Document,
    settings: PageSettings,
    fonts: &'a Fonts,
    /// Krilla's handle for each of the typefaces.
    handles: Vec<Font>,
}

impl<'a> PdfFile<'a> {
    pub(super) fn new(
        paper: PageSize,
        fonts: &'a Fonts,
        language: Language,
        [title, author]: [&str; 2],
    ) -> Result<Self, Error> {
        let (mut document, size) = (Document::new(), paper.size());
        let metadata =
            Metadata::new().title(title.into()).creator("mazekit".into()).language(language.name().into());
        document.set_metadata(if author.is_empty() {
            metadata
        } else {
            metadata.authors(vec![author.into()])
        });
        let handles =
            fonts.typefaces.iter().map(|typeface| Font::new(typeface.data.clone().into(), typeface.index));
        let settings = PageSettings::from_wh(size.width as f32, size.height as f32).ok_or(Error::BadPaper)?;
        Ok(Self { document, settings, fonts, handles: handles.collect::<Option<_>>().ok_or(Error::BadFont)? })
    }

    pub(super) fn add_page<T>(&mut self, print: impl FnOnce(&mut Page) -> T) -> T {
        let mut paper = self.document.start_page_with(self.settings.clone());
        print(&mut Page::new(paper.surface(), self.fonts, &self.handles))
    }

    pub(super) fn write(self, mut out: impl Write) -> Result<(), Error> {
        let bytes = self.document.finish().map_err(|error| Error::Encoding(error.to_string()))?;
        Ok(out.write_all(&bytes)?)
    }
}
