//! NumPy's `.npz`: a zip archive of named arrays, of which one holds the mazes and others may hold their ends.

use std::io::{self, Cursor, Read};
use std::rc::Rc;

use flate2::bufread::DeflateDecoder;
use mazekit_error::{ErrorKind, Message, Setting};
use zip::{CompressionMethod, ZipArchive};

use super::MazeStack;
use super::ends::EndArray;
use super::header::ArrayHeader;
use crate::error::{Cause, excerpt};
use crate::input::ReaderInput;
use crate::source::Source;
use crate::{Format, ReadError, ends, parts};

/// The arrays of the files that `mazekit-dataset` writes, in which `route` is no maze.
const DATASET: [&str; 7] = ["index", "hash", "grid", "start", "goal", "steps", "route"];

struct ArrayArchive {
    file: Rc<[u8]>,
    zip: ZipArchive<Cursor<Rc<[u8]>>>,
    file_name: String,
    members: Vec<ArchiveMember>,
}

struct ArchiveMember {
    name: String,
    index: usize,
    header: ArrayHeader,
}

/// Makes the archive's array of mazes the source, as [`super::open`] leaves it.
pub(super) fn open(input: &mut ReaderInput) -> Result<Option<MazeStack>, ReadError> {
    let mut archive = ArrayArchive::read(&mut input.source)?;
    let mazes = archive.open_mazes(input)?;
    let mut stack = super::open(input, Format::Npz)?;
    for which in (0..2).filter(|&which| input.wants_ends && input.options.ends()[which].is_empty()) {
        let end = ends::NAMES[which];
        let Some(array) = archive.open_end(which, mazes, stack.as_ref().map_or(1, |stack| stack.count))?
        else {
            continue;
        };
        let Some(stack) = &mut stack else {
            let doubt = format!("this array is a picture, whose {end} is not taken from another: give ");
            return Err(input.source.fail(Cause::ambiguous(Message::from(doubt) + Setting::new(end))));
        };
        if !archive.is_dataset() {
            input
                .notes
                .say(end, || format!("`{}` was read as the {end}'s row and column, from 0", array.name));
        }
        stack.ends[which] = Some(array);
    }
    Ok(stack)
}

impl ArchiveMember {
    fn end(&self) -> Option<usize> {
        parts::end_named(self.name.as_bytes())
    }

    fn may_hold_mazes(&self) -> bool {
        let is_list_of_ends = self.end().is_some() && matches!(self.header.shape[..], [_, 2]);
        self.header.shape.len() > 1 && !is_list_of_ends
    }
}

impl ArrayArchive {
    /// Takes the whole source, since the list of a zip file's members is at its end.
    fn read(source: &mut Source) -> Result<Self, ReadError> {
        let file = Rc::<[u8]>::from(source.hold(usize::MAX)?);
        let file_name = source.name().to_owned();
        let mut zip =
            ZipArchive::new(Cursor::new(file.clone())).map_err(|error| damaged(error, &file_name))?;
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let member = zip.by_index(index).map_err(|error| damaged(error, &file_name))?;
            let name = member.name().map_err(|error| damaged(error, &file_name))?;
            if let Some(name) = name.strip_suffix(".npy").map(String::from) {
                let header = ArrayHeader::read(&mut Source::new(member, file_name.clone()))?;
                members.push(ArchiveMember { name, index, header });
            }
        }
        Ok(Self { file, zip, file_name, members })
    }

    fn is_dataset(&self) -> bool {
        DATASET.iter().all(|name| self.members.iter().any(|member| member.name == *name))
    }

    /// Makes the array of mazes the source, and gives its place among the members.
    fn open_mazes(&mut self, input: &mut ReaderInput) -> Result<usize, ReadError> {
        let wanted = input.options.pick.as_deref().or(self.is_dataset().then_some("grid"));
        let (places, names): (Vec<_>, Vec<_>) = (self.members.iter().enumerate())
            .filter(|(_, member)| member.may_hold_mazes() || Some(&*member.name) == wanted)
            .map(|(place, member)| (place, &*member.name))
            .unzip();
        let nth = parts::pick(&names, wanted, "array of rows").map_err(|cause| input.source.fail(cause))?;
        input.source = self.open(places[nth])?;
        Ok(places[nth])
    }

    /// Opens the array that gives an end to the `count` mazes of member `mazes`, if there is one.
    fn open_end(&mut self, which: usize, mazes: usize, count: usize) -> Result<Option<EndArray>, ReadError> {
        let mut named =
            (0..self.members.len()).filter(|&it| it != mazes && self.members[it].end() == Some(which));
        let Some(place) = named.next() else { return Ok(None) };
        let (end, name) = (ends::NAMES[which], excerpt(&self.members[place].name));
        let doubt = match named.next() {
            Some(other) => {
                format!("both `{name}` and `{}` could give the {end}", excerpt(&self.members[other].name))
            }
            None => match EndArray::open(self.open(place)?, &name, count)? {
                Some(array) => return Ok(Some(array)),
                None => format!("`{name}` may give the {end}, but is not a row and a column for each maze"),
            },
        };
        Err(Cause::ambiguous(Message::from(doubt) + ": give " + Setting::new(end)).in_file(&self.file_name))
    }

    /// A member's bytes, unpacked as they are read.
    fn open(&mut self, place: usize) -> Result<Source<'static>, ReadError> {
        let ArchiveMember { index, header, .. } = &self.members[place];
        let mut member = self.zip.by_index(*index).map_err(|error| damaged(error, &self.file_name))?;
        // The checksum is known only at a member's end, and no maze of a damaged one may be answered.
        // An array that will be refused for its size or type is not unpacked.
        if let Some(len) = most_bytes(header) {
            let found = io::copy(&mut member.by_ref().take(len), &mut io::sink());
            if found.map_err(|error| damaged(error, &self.file_name))? == len {
                return Err(damaged("an array is longer than its header says", &self.file_name));
            }
        }
        // The library's own reader borrows the archive, and so cannot be kept from one maze to the next.
        let mut packed = Cursor::new(self.file.clone());
        packed.set_position(member.data_start().unwrap_or(u64::MAX));
        let (packed, name) = (packed.take(member.compressed_size()), self.file_name.clone());
        Ok(match member.compression() {
            CompressionMethod::Stored => Source::new(packed, name),
            _ => Source::new(DeflateDecoder::new(packed), name),
        })
    }
}

/// More bytes than a member with this header can have, unless it will be refused.
fn most_bytes(header: &ArrayHeader) -> Option<u64> {
    const PAST_ANY_HEADER: u64 = 1 << 17;
    let is_too_large =
        MazeStack::new(header, false).is_err_and(|cause| cause.in_file("").kind() == ErrorKind::TooLarge);
    let size = header.kind().ok().filter(|_| !is_too_large)?.size as u64;
    Some(
        header
            .shape
            .iter()
            .fold(size, |len, &side| len.saturating_mul(side as u64))
            .saturating_add(PAST_ANY_HEADER),
    )
}

fn damaged(error: impl std::fmt::Display, file_name: &str) -> ReadError {
    Cause::from(format!("this zip file cannot be unpacked: {error}")).in_file(file_name)
}
