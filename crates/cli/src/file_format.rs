//! Which format to save in: the one that a file's name implies, or the one that suits the maze.

use std::fmt;
use std::path::Path;

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_formats::Format;
use mazekit_generator::Ends;
use mazekit_grid::{Maze, Pos, Shape};
use mazekit_level::Level;

use crate::{Error, Medium, Result, Spec};

/// Text under one of these names would pass for something that it is not.
const UNWRITTEN_EXTENSIONS: &[&str] = &[
    // Models, and the files of CAD programs and of cutting machines.
    "3dm 3ds 3mf amf blend dae fbx glb gltf obj ply stl usd usda usdz vox wrl x3d",
    "dwg dxf f3d fcstd gbr gcode hpgl iges igs lbrn lbrn2 nc plt scad skp step stp",
    // Documents.
    "doc docx epub htm html numbers odg odp ods odt pages ppt pptx ps rtf tex xhtml xls xlsm xlsx xps",
    // Pictures.
    "ai apng avif bmp cdr dds emf eps exr heic heif ico jfif jp2 jpe jpeg jpg jxl pam pbm pcx pgm pnm ppm",
    "psd qoi svgz tga tif tiff webp wmf xbm xcf xpm",
    // Video and sound.
    "avi flac flv m4v mkv mov mp3 mp4 mpeg mpg ogg ogv wav webm wmv",
    // Archives.
    "7z br bz2 gz jar lz4 lzma rar tar tgz xz zip zst",
    // Data.
    "arrow avro bson cbor db dot feather geojson gml graphml h5 hdf5 ipynb mat msgpack ndjson npz orc",
    "parquet pickle pkl pt pth rds safetensors sqlite sqlite3 tfrecord toml tsv xml yaml yml",
    // Mazes and levels of other programs.
    "ldtk litematic maz nbt num schem schematic sdf tmj tmx tscn urdf wad",
    // Source code.
    "c cpp cs go h hpp java js lua py rs ts",
];

/// Any way to save a maze: as data for [`write`](crate::write), or as a drawing for a
/// [`Painter`](crate::Painter).
///
/// ```
/// use mazekit::{FileFormat, Format, Medium, Spec};
///
/// assert_eq!(FileFormat::from_path("week-3.PDF")?, Some(FileFormat::Drawing(Medium::Pdf)));
/// assert_eq!(FileFormat::from_path("maze.txt")?, None);
/// assert_eq!(FileFormat::to_suit_spec(&Spec::default()), FileFormat::Data(Format::Box));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileFormat {
    /// A file for programs, which can be read back.
    Data(Format),
    /// A drawing for people.
    Drawing(Medium),
}

impl FileFormat {
    /// Every format that is written and that a user would ask for by name.
    pub fn all() -> impl Iterator<Item = Self> {
        let data = Format::ALL.iter().copied().filter(|format| format.is_writable()).map(Self::Data);
        data.chain(Medium::PICTURES.iter().copied().map(Self::Drawing))
    }

    /// The format that a file of this name should have, or `None` if any text will do, as for `.txt`.
    ///
    /// # Errors
    /// If the extension is that of a well-known format that is not written.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Option<Self>> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if UNWRITTEN_EXTENSIONS
            .iter()
            .flat_map(|line| line.split(' '))
            .any(|unwritten| extension == unwritten)
        {
            let cause = Message::from(format!(".{} files are not written; ", extension.display()));
            let remedy = "use .png, .svg, .pdf, .json, .csv, .npy or .txt, or give ";
            return Err(Error::new(ErrorKind::Unsupported, cause + remedy + Setting::new("format")));
        }
        Ok(Medium::from_path(path).map(Self::Drawing).or(Format::from_path(path).map(Self::Data)))
    }

    /// The plainest data format that holds this maze with its ends.
    pub fn to_suit(maze: &Maze) -> Self {
        let corner_to_corner = maze.starts() == [Pos::default()] && maze.goals() == [maze.layout().last()];
        Self::plainest(maze.layout().shape(), maze.grid().as_tiles().is_some(), corner_to_corner)
    }

    /// The plainest data format that holds this level with its ends.
    pub fn to_suit_level(level: &Level) -> Self {
        let has_only_tiles = level.costs().is_none()
            && level.items().next().is_none()
            && level.stacked().grid().as_tiles().is_some();
        if has_only_tiles || level.as_maze().is_some() {
            Self::to_suit(level.stacked())
        } else {
            Self::Data(Format::Json)
        }
    }

    /// The plainest data format that holds every maze of this spec with its ends.
    pub fn to_suit_spec(spec: &Spec) -> Self {
        if spec.makes_levels() && !spec.makes_tiles() {
            return Self::Data(Format::Json);
        }
        Self::plainest(
            spec.settled_shape(),
            spec.makes_tiles(),
            spec.ends == Ends::Corners && !spec.has_mask(),
        )
    }

    fn plainest(shape: Shape, tiles: bool, corner_to_corner: bool) -> Self {
        Self::Data(match shape {
            Shape::Square if tiles && corner_to_corner => Format::Matrix,
            Shape::Square if tiles => Format::Chars,
            Shape::Square => Format::Box,
            _ => Format::Json,
        })
    }

    /// The lower-case name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Data(format) => format.name(),
            Self::Drawing(medium) => medium.name(),
        }
    }

    /// The usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Data(format) => format.extensions().first().unwrap_or(&"txt"),
            Self::Drawing(Medium::Text) => "txt",
            Self::Drawing(medium) => medium.name(),
        }
    }

    /// Whether several mazes can be saved in one file.
    pub fn holds_several(self) -> bool {
        match self {
            Self::Data(format) => format.holds_several(),
            Self::Drawing(medium) => medium.holds_several(),
        }
    }

    /// Whether the file is not text.
    pub fn is_binary(self) -> bool {
        match self {
            Self::Data(format) => format == Format::Npy,
            Self::Drawing(medium) => !matches!(medium, Medium::Text | Medium::Svg),
        }
    }
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
