//! Levels and trails, in every still format.

use mazekit_grid::{CellGrid, Layout, Maze, TileGrid};
use mazekit_level::{Cost, Item, Level, Moves, Rules, Spot, Trail};
use mazekit_oracle::{Case, RuledCase, seeded};
use mazekit_render::{ColorDepth, Drawing, Error, Terminal};
use mazekit_solver::{DistanceMap, Puzzle};

/// `#` is wall, a digit a cost, `p` a portal, `*` fire, another small letter a key and its capital a door.
fn level(rows: &[&str]) -> Level {
    let symbol = |row: usize, col: usize| char::from(rows[row].as_bytes()[col]);
    let tiles = TileGrid::from_fn(rows.len(), rows[0].len(), |pos| symbol(pos.row, pos.col) == '#').unwrap();
    let mut level = Level::from(Maze::new(tiles));
    for spot in Vec::from_iter(level.spots()) {
        match symbol(spot.row, spot.col) {
            digit @ '0'..='9' => level.set_cost(spot, Cost::from(digit.to_digit(10).unwrap())),
            'p' => level.set_item(spot, Some(Item::Portal('p'))),
            '*' => level.set_item(spot, Some(Item::Fire)),
            key @ 'a'..='z' => level.set_item(spot, Some(Item::Key(key))),
            door @ 'A'..='Z' => level.set_item(spot, Some(Item::Door(door.to_ascii_lowercase()))),
            _ => Ok(()),
        }
        .unwrap();
    }
    level
}

fn layered(rows: &[&str], layers: usize) -> Level {
    Level::with_layers(level(rows).stacked().clone(), layers).unwrap()
}

fn trail(level: &Level, rules: Rules) -> Trail {
    Puzzle::new(level.clone(), rules).unwrap().solve().unwrap()
}

fn window(columns: usize) -> Terminal {
    let mut terminal = Terminal::default();
    terminal.columns = Some(columns);
    terminal
}

fn svg(drawing: Drawing) -> String {
    let mut file = Vec::new();
    drawing.write_svg(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

/// The solved level as text, without its frame.
fn inside(level: &Level, rules: Rules) -> Vec<String> {
    let text = Drawing::of_level(level).with_trail(&trail(level, rules)).to_text(Terminal::default());
    text.to_string().lines().filter(|line| line.starts_with('│')).map(|line| line.replace('│', "")).collect()
}

#[test]
fn a_plain_level_and_its_trail_are_drawn_as_the_maze_and_its_route() {
    for Case { maze, .. } in seeded(8).filter(|case: &Case| case.maze.layout().place_count() < 400).take(100)
    {
        let (Ok(route), level) = (mazekit_solver::solve(&maze), Level::from(maze.clone())) else { continue };
        let (mut puzzle, mut map) =
            (Puzzle::new(maze.clone(), Rules::default()).unwrap(), DistanceMap::default());
        puzzle.distances(&Vec::from_iter(level.starts()), None, &mut map);
        let trail = puzzle.solve().unwrap();
        let as_level = Drawing::of_level(&level).with_trail(&trail).with_distance_map(&map);
        assert!(svg(as_level) == svg(Drawing::new(&maze).with_route(&route).with_distances()), "{maze:?}");
    }
}

#[test]
fn any_level_keeps_to_the_width_and_can_be_drawn() {
    let widths = [1, 2, 7, 20, 40, 200].into_iter().cycle();
    for (nth, (RuledCase { level, rules, .. }, columns)) in seeded(9).zip(widths).take(900).enumerate() {
        let trail = Puzzle::new(level.clone(), rules).unwrap().solve().unwrap_or_default();
        let drawing = Drawing::of_level(&level).with_rules(rules).with_trail(&trail);
        let drawing = if nth % 5 == 0 { drawing.with_distances() } else { drawing };
        let text = drawing.to_text(window(columns)).to_string();
        assert!(text.lines().all(|line| line.chars().count() <= columns) && text.contains('S'), "{text}");
        assert!(!svg(drawing).contains("NaN"), "{level:?}");
        #[cfg(feature = "png")]
        if nth % 10 == 0 {
            drawing.with_scale(7.try_into().unwrap()).write_png(std::io::sink()).unwrap();
        }
    }
}

#[test]
fn layers_stand_side_by_side_where_there_is_room() {
    let level = layered(&["..#", "###", "#.#", "#.#", "###", "#.."], 3);
    let trail = trail(&level, Rules::default());
    let text = |terminal| Drawing::of_level(&level).with_trail(&trail).to_text(terminal).to_string();
    let expected = [
        "Layer 0    Layer 1",
        "┌──────┐   ┌──────┐",
        "│S •+██│   │██•-██│",
        "│██████│   │██•+██│",
        "└──────┘   └──────┘",
        "",
        "Layer 2",
        "┌──────┐",
        "│██████│",
        "│██•-E │",
        "└──────┘",
    ];
    assert_eq!(Vec::from_iter(text(window(20)).lines()), expected);
    assert_eq!(text(Terminal::default()).lines().filter(|line| line.starts_with("Layer")).count(), 3);
}

#[test]
fn stairs_among_tiles_are_all_marked_only_while_they_are_few() {
    let marks = |drawing| svg(drawing).matches(r#"class="stairs""#).count();
    let (open, walled) = (layered(&["...", "..."], 2), layered(&["...##", "##..."], 2));
    assert_eq!(marks(Drawing::of_level(&walled)), 2);
    assert_eq!(marks(Drawing::of_level(&open)), 0);
    let trail = trail(&open, Rules::default());
    assert_eq!(marks(Drawing::of_level(&open).with_trail(&trail)), 2);
}

#[test]
fn text_shows_each_kind_of_move() {
    let (mut slide, mut breaks) = (Rules::default(), Rules::default());
    (slide.slide, breaks.breaks) = (true, 1);
    let open = level(&[".....", ".....", "....."]);
    assert_eq!(inside(&open, Rules::with_moves(Moves::Knight)), ["S         ", "    1     ", "        E "]);
    let slope = level(&["..#", "#.#", "##."]);
    assert_eq!(inside(&slope, Rules::with_moves(Moves::King)), ["S   ██", "██↘ ██", "████E "]);
    assert_eq!(inside(&level(&["...", "##.", "..."]), slide), ["S • ↓ ", "████• ", "    E "]);
    assert_eq!(inside(&level(&["..#.."]), breaks), ["S • •╳• E "]);
}

#[test]
fn text_shows_items_and_costs() {
    let level = level(&[".aAp#*#p.", "29######."]);
    assert_eq!(inside(&level, Rules::default()), ["S a A▌p ██* ██p • ", "2 9 ████████████E "]);
}

#[test]
fn a_level_says_when_its_costs_are_lost() {
    let level = level(&["1234", "5678"]);
    let is_shrunk = |columns| Drawing::of_level(&level).to_text(window(columns)).is_shrunk();
    assert!(!is_shrunk(10) && is_shrunk(9));
}

#[test]
fn the_distances_of_a_level_are_its_costs() {
    let text =
        Drawing::of_level(&level(&[".57.."])).with_distances().to_text(Terminal::default()).to_string();
    assert!(text.contains("│ S  5 12 13  E │"), "{text}");
}

#[test]
fn a_key_and_its_door_share_a_colour_and_a_portal_hints_at_its_jump() {
    let level = level(&[".aAbp#pB."]);
    let file = svg(Drawing::of_level(&level).with_trail(&trail(&level, Rules::default())));
    let fills = |class: &str| {
        let lead = format!(r#"class="{class}" fill=""#);
        Vec::from_iter(file.split(&lead).skip(1).map(|rest| &rest[..7]))
    };
    assert!(fills("key") == fills("door") && fills("key")[0] != fills("key")[1]);
    assert_eq!(fills("portal"), fills("jump").repeat(2));
    assert!(!fills("key").contains(&fills("jump")[0]));
}

#[test]
fn an_items_letter_stays_text() {
    let mut level = level(&["......"]);
    for (col, letter) in (1..).zip(['<', '\x1b', '\u{9b}', '鍵']) {
        level.set_item((0, col), Some(Item::Key(letter))).unwrap();
    }
    let (drawing, mut terminal) = (Drawing::of_level(&level), Terminal::default());
    let file = svg(drawing);
    assert!(
        file.contains(">&lt;</text>") && file.contains(">鍵</text>") && !file.contains(['\x1b', '\u{9b}'])
    );
    assert!(drawing.to_text(terminal).to_string().contains("S < ? ? ? E"));
    terminal.colors = ColorDepth::True;
    assert!(!drawing.to_text(terminal).to_string().contains('\u{9b}'));
    #[cfg(feature = "pdf")]
    {
        let mut booklet = mazekit_render::Booklet::new(Default::default()).unwrap();
        booklet.add(1, &drawing, "").unwrap();
        booklet.write(std::io::sink()).unwrap();
    }
}

#[test]
fn a_trail_through_another_level_is_left_out() {
    let (small, far) = (level(&[".5."]), trail(&layered(&["...", "..."], 2), Rules::default()));
    assert_eq!(svg(Drawing::of_level(&small).with_trail(&far)), svg(Drawing::of_level(&small)));
}

#[test]
fn only_a_classic_search_is_animated() {
    let (plain, costly) = (level(&["..."]), level(&[".5."]));
    let kings = Drawing::of_level(&plain).with_rules(Rules::with_moves(Moves::King));
    assert!(Drawing::of_level(&plain).check_search().is_ok());
    for drawing in [Drawing::of_level(&costly), kings] {
        assert!(matches!(drawing.check_search(), Err(Error::NotAnimated)));
        assert_eq!(drawing.search_frames(Terminal::default()).count(), 0);
        #[cfg(feature = "gif")]
        assert!(matches!(drawing.write_gif(std::io::sink()), Err(Error::NotAnimated)));
    }
}

#[test]
fn every_layer_of_cells_has_its_own_walls() {
    let cells = CellGrid::walled(Layout::square(6, 2).unwrap());
    let mut level = Level::with_layers(Maze::new(cells), 3).unwrap();
    level.set_ends(&[Spot::default()], &[]).unwrap();
    let file = svg(Drawing::of_level(&level));
    let walls = file.lines().filter(|line| line.contains(r#"class="wall""#));
    let strokes = walls.map(|line| line.split(" d=").last().unwrap().matches(['h', 'v']).count());
    assert_eq!(Vec::from_iter(strokes), [6; 3]);
}

#[cfg(feature = "png")]
#[test]
fn a_png_shows_every_layers_tiles_and_has_no_label() {
    let png = |level: &Level| {
        let mut file = Vec::new();
        Drawing::of_level(level).with_scale(8.try_into().unwrap()).write_png(&mut file).unwrap();
        file
    };
    let has_label = |level: &Level| png(level).windows(12).any(|bytes| bytes == b"mazekit grid");
    assert!(has_label(&level(&["..."])) && !has_label(&level(&[".5."])) && !has_label(&layered(&["..."], 1)));

    let wall_pixels = |middle: &str| {
        let file = png(&layered(&["....", middle, middle, middle, "...."], 5));
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        bytes.chunks(3).filter(|pixel| pixel == &[0x1b, 0x23, 0x33]).count()
    };
    assert_eq!(wall_pixels(".#..") - wall_pixels("...."), 3 * 8 * 8);
}

#[cfg(feature = "pdf")]
#[test]
fn an_answer_key_follows_the_drawings_rules() {
    let pdf = |drawing: Drawing| {
        let (mut options, mut file) = (mazekit_render::BookletOptions::default(), Vec::new());
        options.key = true;
        let mut booklet = mazekit_render::Booklet::new(options)?;
        booklet.add(1, &drawing, "")?;
        booklet.write(&mut file).map(|()| file)
    };
    let (open, kings) = (level(&["..", ".."]), Rules::with_moves(Moves::King));
    assert!(
        pdf(Drawing::of_level(&open).with_rules(kings)).unwrap() != pdf(Drawing::of_level(&open)).unwrap()
    );
    assert!(matches!(pdf(Drawing::of_level(&level(&[".p."]))), Err(Error::Rules(_))));
}
