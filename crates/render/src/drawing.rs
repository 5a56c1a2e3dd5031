//! A maze with what to show on it. Each format's module adds the method that writes that format.

use std::borrow::Cow;
use std::num::NonZeroU16;

use mazekit_grid::{Layout, Maze, Pos, Replay, Route};
use mazekit_level::{Level, Rules, Spot, Trail};
use mazekit_solver::{DistanceMap, Distances, Puzzle, Search};

use crate::heat::Heat;
use crate::{Error, MazeSize, Palette, Speed};

/// A maze or a level with what to show on it, ready to be written in any format.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    /// For a level, this is its stacked maze.
    pub(crate) maze: &'a Maze,
    /// The level, if it is more than a maze.
    pub(crate) level: Option<&'a Level>,
    pub(crate) rules: Rules,
    pub(crate) route: Option<&'a Route>,
    pub(crate) trail: Option<&'a Trail>,
    pub(crate) distance_map: Option<&'a DistanceMap>,
    pub(crate) shows_distances: bool,
    pub(crate) palette: Option<Palette>,
    pub(crate) scale: Option<NonZeroU16>,
    pub(crate) wall_percent: Option<u8>,
    title: &'a str,
    #[cfg_attr(not(feature = "png"), expect(dead_code))]
    pub(crate) font: Option<&'a [u8]>,
    pub(crate) search: Search,
    pub(crate) carving: Option<&'a Replay>,
    pub(crate) speed: Speed,
    /// A replay, and the time in it that a still picture shows.
    pub(crate) step: Option<(&'a Replay, usize)>,
}

impl<'a> Drawing<'a> {
    /// The maze's walls and ends alone.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            level: None,
            rules: Rules::default(),
            route: None,
            trail: None,
            distance_map: None,
            shows_distances: false,
            palette: None,
            scale: None,
            wall_percent: None,
            title: "",
            font: None,
            search: Search::default(),
            carving: None,
            speed: Speed::default(),
            step: None,
        }
    }

    /// The level's walls and ends, with its layers, stairs, costs and items. A level that is only a maze is
    /// drawn exactly as that maze.
    ///
    /// ```
    /// use mazekit_grid::{Maze, TileGrid};
    /// use mazekit_level::{Item, Level, Moves, Rules};
    /// use mazekit_render::{Drawing, Terminal};
    ///
    /// let mut level = Level::from(Maze::new(TileGrid::open(3, 3)?));
    /// level.set_item((0, 2), Some(Item::Key('a')))?;
    /// let trail = mazekit_solver::Puzzle::new(level.clone(), Rules::with_moves(Moves::King))?.solve()?;
    /// let text = Drawing::of_level(&level).with_trail(&trail).to_text(Terminal::default());
    /// assert_eq!(text.to_string(), "┌──────┐\n│S   a │\n│  ↘   │\n│    E │\n└──────┘\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_level(level: &'a Level) -> Self {
        Self { level: Some(level).filter(|level| level.as_maze().is_none()), ..Self::new(level.stacked()) }
    }

    /// Sets the rules for what the drawing works out by itself: its distances, and a booklet's answer key.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Adds a route, which need not be a shortest one. One through another layout is left out, as is
    /// any route among layers, which takes a [trail](Self::with_trail).
    pub fn with_route(self, route: &'a Route) -> Self {
        let fits = route.layout() == self.maze.layout() && self.layered().is_none();
        Self { route: fits.then_some(route), trail: None, ..self }
    }

    /// Adds a trail, in place of any route. One that leaves the level is left out.
    pub fn with_trail(self, trail: &'a Trail) -> Self {
        let portals = trail.jumps().iter().flat_map(|jump| [jump.from, jump.to]);
        let fits = trail.spots().chain(portals).all(|spot| self.stacked_pos(spot).is_some());
        Self { route: None, trail: fits.then_some(trail), ..self }
    }

    /// Colours each place by its steps from the nearest start. In a level, or under
    /// [rules](Self::with_rules), it is by the cost of getting there, and nothing is coloured if
    /// [`Rules::check_in`] refuses them.
    pub fn with_distances(self) -> Self {
        Self { shows_distances: true, distance_map: None, ..self }
    }

    /// Colours each place by its cost in a map of this level, whatever that map's sources and limit.
    pub fn with_distance_map(self, map: &'a DistanceMap) -> Self {
        Self { shows_distances: true, distance_map: Some(map), ..self }
    }

    /// Sets the search that an animation plays, in place of any carving. It is breadth-first unless set.
    pub fn with_search(self, search: Search) -> Self {
        Self { search, carving: None, ..self }
    }

    /// Lets an animation play the generator's steps for this maze. Those of another layout are left out.
    pub fn with_carving(self, carving: &'a Replay) -> Self {
        Self { carving: Some(carving).filter(|carving| carving.layout() == self.maze.layout()), ..self }
    }

    /// Lets an SVG, PNG or PDF show a replay at one time, in place of any distances. The places that are done
    /// are coloured by their distance, and the frontier stands out. A replay of another layout is left out.
    ///
    /// ```
    /// use mazekit_grid::{Maze, TileGrid};
    /// use mazekit_render::Drawing;
    /// use mazekit_solver::Search;
    ///
    /// let maze = Maze::new(TileGrid::open(3, 3)?);
    /// let (replay, mut svg) = (Search::AStar.replay(&maze).unwrap(), Vec::new());
    /// Drawing::new(&maze).at_step(&replay, 2).write_svg(&mut svg)?;
    /// assert!(String::from_utf8(svg)?.contains(r#"class="frontier""#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at_step(self, replay: &'a Replay, time: usize) -> Self {
        Self { step: (replay.layout() == self.maze.layout()).then_some((replay, time)), ..self }
    }

    /// Sets how fast an animation plays.
    pub fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// Whether there can be an animation, as [frames of text](Self::search_frames) or as a GIF.
    ///
    /// # Errors
    /// Unless this is a plain maze under the classic rules. A search that is not breadth-first also takes at
    /// most [`Replay::MAX_PLACES`].
    pub fn check_search(&self) -> Result<(), Error> {
        let is_large = self.maze.layout().place_count() > Replay::MAX_PLACES;
        match self.is_classic() {
            true if is_large && self.search != Search::BreadthFirst => Err(Error::TooLargeToPlay),
            true => Ok(()),
            false => Err(Error::NotAnimated),
        }
    }

    /// Sets the colours. Otherwise they are the [`Palette`] that suits the format.
    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette: Some(palette), ..self }
    }

    /// Sets the pixels from one place to the next in SVG, PNG and GIF. Otherwise they suit the
    /// maze's size.
    pub fn with_scale(self, scale: NonZeroU16) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// Sets how thick the walls between cells are in a picture, as a percentage of the scale from 1 to 33.
    /// It is 11 unless set.
    pub fn with_wall_percent(self, percent: u8) -> Self {
        Self { wall_percent: Some(percent.clamp(1, 33)), ..self }
    }

    /// Sets a TrueType or OpenType font for the title of a PNG or a GIF. What it lacks comes from the built-in
    /// fonts, and then from the machine's.
    pub fn with_font(self, font: &'a [u8]) -> Self {
        Self { font: Some(font), ..self }
    }

    /// Adds a heading, which a picture wraps if it is long. Control characters become spaces.
    pub fn with_title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// The title as it can be printed, unless nothing is left of it.
    pub(crate) fn title(&self) -> Option<String> {
        Some(one_line(self.title)).filter(|title| !title.is_empty())
    }

    fn is_classic(&self) -> bool {
        self.level.is_none() && self.rules.are_classic()
    }

    /// The level, if it has layers.
    pub(crate) fn layered(&self) -> Option<&'a Level> {
        self.level.filter(|level| level.is_layered())
    }

    pub(crate) fn size(&self) -> MazeSize {
        let is_woven = self.level.is_some_and(Level::has_crossings);
        let size = MazeSize { is_woven, wall_percent: self.wall_percent, ..self.maze.into() };
        let with_layers = |level: &Level| {
            let layout = Layout::square(level.rows(), level.cols()).ok()?;
            Some(MazeSize { layout, ..size }.with_layers(level.layers()))
        };
        self.layered().and_then(with_layers).unwrap_or(size)
    }

    pub(crate) fn stacked_pos(&self, spot: Spot) -> Option<Pos> {
        match self.level {
            Some(level) => level.stacked_pos(spot),
            None => Some(spot.pos()).filter(|&pos| spot.layer == 0 && self.maze.layout().contains(pos)),
        }
    }

    pub(crate) fn to_level(self) -> Level {
        self.level.map_or_else(|| self.maze.clone().into(), Level::clone)
    }

    pub(crate) fn heat(&self) -> Option<Heat<'a>> {
        Some(match self.distance_map {
            _ if !self.shows_distances => return None,
            Some(map) => Heat::of_costs(Cow::Borrowed(map), self.level),
            None if self.is_classic() => Heat::of_steps(Distances::new(self.maze.grid(), self.maze.starts())),
            None => {
                let (mut puzzle, mut map) =
                    (Puzzle::new(self.to_level(), self.rules).ok()?, DistanceMap::default());
                puzzle.distances(&Vec::from_iter(puzzle.level().starts()), None, &mut map);
                Heat::of_costs(Cow::Owned(map), self.level)
            }
        })
    }
}

/// Makes text one trimmed line. Characters that XML forbids or a terminal would obey become spaces.
pub(crate) fn one_line(text: &str) -> String {
    let is_unprintable = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unprintable, " ").trim().to_owned()
}
