
// Reading the input, which must have exactly the problem's layout.

struct Maze {
    int layers = 1, rows = 0, cols = 0;
    // Each of these has an entry for every tile, in reading order.
    vector<bool> is_wall;
    vector<Number> cost;
    string symbol;
    vector<int> starts, goals;

    int size() const { return layers * rows * cols; }
    int row(int tile) const { return tile / cols % rows; }
    int col(int tile) const { return tile % cols; }
    bool is_on_rim(int tile) const {
        return row(tile) == 0 || row(tile) == rows - 1 || col(tile) == 0 || col(tile) == cols - 1;
    }
    bool is_goal(int tile) const {
        return ENDS_ON_RIM ? is_on_rim(tile) : binary_search(goals.begin(), goals.end(), tile);
    }
    // The tile that a move leads to, walls aside, or -1 if that is outside.
    int next(int tile, const Move& move) const {
        int l = tile / cols / rows + move.layers, r = row(tile) + move.rows, c = col(tile) + move.cols;
        bool is_inside = 0 <= l && l < layers && 0 <= r && r < rows && 0 <= c && c < cols;
        return is_inside ? (l * rows + r) * cols + c : -1;
    }
};

void require(bool holds, const char* fault) {
    if (!holds) {
        cerr << "bad input: " << fault << endl;
        exit(43);
    }
}

bool is_digit(char symbol) { return '0' <= symbol && symbol <= '9'; }
bool is_among(char symbol, const string& symbols) { return symbols.find(symbol) != string::npos; }
bool is_door(char symbol) { return 'A' <= symbol && symbol <= 'Z' && is_among(char(symbol - 'A' + 'a'), KEYS); }
string read_all(istream& source) { return string(istreambuf_iterator<char>(source), {}); }

// Whether a word is a whole number as programs print them, and small enough to work with.
bool is_number(const string& word) {
    bool has_digits = !word.empty() && word.size() < 19 && all_of(word.begin(), word.end(), is_digit);
    return has_digits && (word[0] != '0' || word.size() == 1);
}

class Input {
  public:
    explicit Input(istream& source) : text(read_all(source)) {}

    vector<Maze> cases() {
        Number count = IS_COUNTED ? number('\n') : LLONG_MAX;
        vector<Maze> mazes;
        while (Number(mazes.size()) < count && (IS_COUNTED || !LAST_LINE.empty() || at < text.size())) {
            if (!LAST_LINE.empty() && text.compare(at, LAST_LINE.size(), LAST_LINE) == 0) {
                at += LAST_LINE.size();
                break;
            }
            mazes.push_back(maze());
        }
        require(at == text.size(), "there is text after the last case");
        require(CASES.has(Number(mazes.size())), "there are too few or too many cases");
        return mazes;
    }

  private:
    string text;
    size_t at = 0;

    void pass(char symbol) {
        require(at < text.size() && text[at++] == symbol, "a space or a line's end is out of place");
    }

    string word(size_t longest) {
        size_t first = at;
        while (at < text.size() && at - first < longest && text[at] != ' ' && text[at] != '\n') at++;
        require(at > first, "a number or a tile is missing");
        return text.substr(first, at - first);
    }

    Number number(char after) {
        string digits = word(20);
        require(is_number(digits), "a number is malformed");
        pass(after);
        return stoll(digits);
    }

    Maze maze() {
        Maze maze;
        read_size(maze);
        if (ENDS == "header") read_ends(maze, '\n');
        if (ENDS == "size-line") read_ends(maze, ' ');
        for (int tile = 0; tile < maze.size(); tile++) {
            add_tile(maze, HAS_TILES ? word(IS_SPACED ? 20 : 1) : FLOOR);
            bool ends_row = maze.col(tile) == maze.cols - 1;
            if (HAS_TILES && (ends_row || IS_SPACED)) pass(ends_row ? '\n' : ' ');
            if (is_among('l', SIZE_LINE) && ends_row && maze.row(tile) == maze.rows - 1) pass('\n');
        }
        if (ENDS == "footer") read_ends(maze, ' ');
        if (ENDS == "corners") maze.starts = {0};
        if (ENDS == "corners" && HAS_GOAL) maze.goals = {maze.size() - 1};
        return maze;
    }

    // SIZE_LINE has a letter for each number: layers, rows, columns or side.
    void read_size(Maze& maze) {
        Number layers = 1, rows = 0, cols = 0;
        for (char name : SIZE_LINE) {
            Number value = number(name == SIZE_LINE.back() && ENDS != "size-line" ? '\n' : ' ');
            if (name == 'l') layers = value;
            if (name == 'r' || name == 's') rows = value;
            if (name == 'c' || name == 's') cols = value;
        }
        if (SIZE_LINE.empty()) {
            string first = text.substr(at, text.find('\n', at) - at);
            rows = count(text.begin() + at, text.end(), '\n') - (ENDS == "header" ? 2 : 0);
            cols = IS_SPACED ? 1 + count(first.begin(), first.end(), ' ') : Number(first.size());
            if (ROWS.least == ROWS.most && COLS.least == COLS.most) cols = COLS.least;
        }
        require(LAYERS.has(layers) && ROWS.has(rows) && COLS.has(cols), "a side is outside its limits");
        require(double(layers) * double(rows) * double(cols) < INT_MAX, "a maze is too large");
        maze.layers = int(layers), maze.rows = int(rows), maze.cols = int(cols);
    }

    void read_ends(Maze& maze, char between) {
        maze.starts = {end(maze, HAS_GOAL ? between : '\n')};
        if (HAS_GOAL) maze.goals = {end(maze, '\n')};
    }

    int end(const Maze& maze, char after) {
        Number row = number(' ') - INPUT_ORIGIN, col = number(after) - INPUT_ORIGIN;
        require(0 <= row && row < maze.rows && 0 <= col && col < maze.cols, "an end is outside the maze");
        return int(row * maze.cols + col);
    }

    static void add_tile(Maze& maze, const string& word) {
        char symbol = word.size() == 1 ? word[0] : ' ';
        bool is_wall = !WALL.empty() && word == WALL;
        Number cost = COSTS.count(symbol) ? COSTS.at(symbol) : 1;
        if (word == START && HAS_TILES) {
            maze.starts.push_back(int(maze.cost.size()));
        } else if (word == GOAL && HAS_TILES) {
            maze.goals.push_back(int(maze.cost.size()));
        } else if (IS_WEIGHTED && !is_wall) {
            require(is_number(word) && WEIGHTS.has(cost = stoll(word)), "a cost is malformed or outside its limits");
        } else {
            bool is_item = is_among(symbol, KEYS) || is_door(symbol) || is_among(symbol, PORTALS) || word == FIRE;
            require(is_wall || word == FLOOR || COSTS.count(symbol) || is_item, "a tile has an unknown symbol");
        }
        maze.is_wall.push_back(is_wall);
        maze.cost.push_back(cost);
        maze.symbol.push_back(symbol);
    }
};
