use crate::{End, Format, ReadError, ReadOptions, Unit};
use mazekit_grid::{Grid, Layout, Maze, Pos, TileGrid};
use std::io::{BufRead, BufReader, Read};

/// Reads the mazes of one file.
pub struct Reader<'a> {
    lines: std::io::Lines<BufReader<Box<dyn Read + 'a>>>,
    name: String,
    options: ReadOptions,
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}

impl<'a> Reader<'a> {
    /// Reads nothing yet. `name` stands for the source in messages.
    pub fn new(source: impl Read + 'a, name: impl Into<String>, options: ReadOptions) -> Self {
        let source: Box<dyn Read + 'a> = Box::new(decode(source));
        Self { lines: BufReader::new(source).lines(), name: name.into(), options }
    }
    fn numbers(&mut self) -> Result<Option<Vec<usize>>, ReadError> {
        for line in &mut self.lines {
            let line = line.map_err(|error| ReadError::io(&self.name, error))?;
            let row: Result<Vec<usize>, _> =
                line.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse).collect();
            let row = row.map_err(|error| ReadError::in_line(&self.name, 1, line.as_bytes(), 0, error))?;
            if !row.is_empty() {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }
    /// Reads the next maze into `maze`, or returns false after the last.
    pub fn read_into(&mut self, maze: &mut Maze) -> Result<bool, ReadError> {
        let Some(first) = self.numbers()? else { return Ok(false) };
        let (count, mut rows) = if first.len() == 2 { (first[0], vec![]) } else { (usize::MAX, vec![first]) };
        while rows.len() < count
            && let Some(row) = self.numbers()?
        {
            rows.push(row);
        }
        let rows: Vec<Vec<u8>> =
            rows.iter().map(|row| row.iter().map(|&tile| tile as u8).collect()).collect();
        *maze = Maze::new(TileGrid::from_matrix(&rows).map_err(|error| ReadError::new(&self.name, error))?);
        apply_ends(maze, &self.options, &self.name)?;
        Ok(true)
    }
    /// Reads the next maze's walls, and looks for no ends.
    pub fn read_grid(&mut self) -> Result<Option<Grid>, ReadError> {
        Ok(self.next().transpose()?.map(Maze::into_grid))
    }
    /// The source's name.
    pub fn name(&self) -> &str {
        &self.name
    }
    /// The format, once a maze has been read.
    pub fn format(&self) -> Option<Format> {
        Some(Format::Matrix)
    }
    /// What the last maze's positions count.
    pub fn unit(&self) -> Unit {
        Unit::Tiles
    }
    /// The next guess that has not been told yet.
    pub fn take_note(&mut self) -> Option<String> {
        None
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Maze, ReadError>;
    fn next(&mut self) -> Option<Self::Item> {
        let mut maze = Maze::default();
        self.read_into(&mut maze).map(|found| found.then_some(maze)).transpose()
    }
}

/// Text as UTF-8 without a byte order mark.
pub fn decode(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Replaces a maze's ends with the positions and `edge` that the options give, if any.
pub fn apply_ends(maze: &mut Maze, options: &ReadOptions, name: &str) -> Result<(), ReadError> {
    let pick = |given: &[End], own: &[Pos]| -> Vec<Pos> {
        if given.is_empty() {
            own.to_vec()
        } else {
            given.iter().filter_map(|end| if let End::At(pos) = end { Some(*pos) } else { None }).collect()
        }
    };
    maze.set_ends(&pick(&options.starts, maze.starts()), &pick(&options.goals, maze.goals()))
        .map_err(|error| ReadError::new(name, error))
}

/// Start and goal pairs for one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Queries {
    /// Each start with its goal, in the file's order.
    pub pairs: Vec<(Pos, Pos)>,
    /// Whether the file was a Moving AI scenario.
    pub is_scenario: bool,
}

/// Reads a query file for a maze of this layout.
pub fn read_queries(source: impl Read, name: &str, _layout: Layout) -> Result<Queries, ReadError> {
    let (mut reader, mut pairs) = (Reader::new(source, name, ReadOptions::default()), Vec::new());
    while let Some(&[a, b, c, d]) = reader.numbers()?.as_deref() {
        pairs.push((Pos::new(a, b), Pos::new(c, d)));
    }
    Ok(Queries { pairs, is_scenario: false })
}

/// Reads an outline. The floor is inside.
pub fn read_mask(source: impl Read, name: &str) -> Result<TileGrid, ReadError> {
    match Reader::new(source, name, ReadOptions::default()).read_grid()? {
        Some(Grid::Tiles(tiles)) => Ok(tiles),
        _ => Err(ReadError::new(name, "there is no outline")),
    }
}
