
// The checker. It solves each case itself, and takes any run of spaces and line breaks for any other.

bool is_space(char symbol) { return is_among(symbol, " \t\r\n"); }

// What a program printed. Each method passes something and returns true, or returns false.
struct Output {
    string text;
    size_t at = 0;

    bool gap() {
        while (at < text.size() && is_space(text[at])) at++;
        return at == 0 || at == text.size() || is_space(text[at - 1]);
    }

    bool words(const string& wanted) {
        auto passes = [&](char symbol) { return is_space(symbol) ? gap() : at < text.size() && text[at++] == symbol; };
        return all_of(wanted.begin(), wanted.end(), passes);
    }

    string run(const string& symbols) {
        size_t first = at;
        while (at < text.size() && is_among(text[at], symbols)) at++;
        return text.substr(first, at - first);
    }

    bool number(Number& value) {
        string sign = run("-"), digits = run("0123456789");
        return is_number(digits) && sign.size() <= (digits != "0") && (value = stoll(sign + digits), true);
    }

    bool position(const Maze& maze, int& tile) {
        Number row, col;
        if (!(words(POSITION[0]) && number(row) && words(POSITION[1]) && number(col) && words(POSITION[2]))) return false;
        row -= OUTPUT_ORIGIN, col -= OUTPUT_ORIGIN;
        return 0 <= row && row < maze.rows && 0 <= col && col < maze.cols && (tile = int(row * maze.cols + col), true);
    }
};

bool are_neighbours(const Maze& maze, int from, int to) {
    return any_of(MOVES.begin(), MOVES.end(), [&](const Move& move) { return maze.next(from, move) == to; });
}

// The tiles of a route, up to the first that cannot follow. Unless this is the last case, the goal ends a path.
vector<int> read_route(const string& field, const Maze& maze, bool is_last_case, Output& output) {
    vector<int> route{maze.starts[0]};
    if (field == "{moves}") {
        for (char letter : output.run("UDLR")) {
            auto move = find_if(MOVES.begin(), MOVES.end(), [&](const Move& it) { return it.letter == letter; });
            route.push_back(maze.next(route.back(), *move));
            if (route.back() < 0) return {};
        }
        return route;
    }
    int tile;
    if (!output.position(maze, tile) || tile != route[0]) return {};
    while (is_last_case || !maze.is_goal(route.back())) {
        size_t before = output.at;
        if (!(output.words(SEPARATOR) && output.position(maze, tile) && are_neighbours(maze, route.back(), tile))) {
            output.at = before;
            break;
        }
        route.push_back(tile);
    }
    return route;
}

string fault_of_route(const vector<int>& route, const Search& search) {
    if (route.empty() || !search.maze.is_goal(route.back())) return "the route does not lead from the start to the goal";
    for (int step = 1; step < int(route.size()); step++) {
        if (search.maze.is_wall[route[step]]) return "step " + to_string(step) + " enters a wall";
        if (search.burns_at[route[step]] <= step) return "step " + to_string(step) + " is caught by the fire";
    }
    size_t longest = TAKES_ANY_ROUTE ? size_t(search.maze.size()) + 1 : search.route.size();
    if (route.size() > longest) return "the route is too long";
    auto is_at = [](int tile, const Search::Way& way) { return tile == way.tile; };
    if (IS_CANONICAL && !equal(route.begin(), route.end(), search.route.begin(), is_at)) return "another route comes first";
    return "";
}

// What is wrong with one answer, or nothing.
string fault_of_answer(const Search& search, int number, bool is_last_case, Output& output) {
    map<string, Number> said;
    vector<int> route;
    for (const Piece& piece : search.has_answer() ? ANSWER : NO_ROUTE) {
        if (!piece.is_field) {
            if (!output.words(piece.text)) return "the words are not those expected";
        } else if (piece.text == "{distances}") {
            for (int tile = 0; tile < search.maze.size(); tile++) {
                Number entry;
                if (!((tile == 0 || output.gap()) && output.number(entry))) return "a distance is missing";
                if (entry != search.table_entry(tile)) return "a distance is wrong";
            }
        } else if (piece.text == "{moves}" || piece.text == "{path}") {
            vector<int> shown = read_route(piece.text, search.maze, is_last_case, output);
            string fault = fault_of_route(shown, search);
            if (!fault.empty()) return fault;
            if (!route.empty() && route != shown) return "the moves and the positions differ";
            route = shown;
        } else if (!output.number(said[piece.text])) {
            return "a number is missing";
        }
    }
    for (const auto& claim : said) {
        const string& field = claim.first;
        Number right = field == "{case}" ? number : route.empty() ? search.number(field) : Number(route.size()) - (field == "{steps}");
        if (claim.second != right) return to_string(claim.second) + " should be " + to_string(right);
    }
    return output.gap() ? "" : "the answer runs on";
}

string fault_of_output(const char* input_path, istream& printed) {
    ifstream input(input_path, ios::binary);
    vector<Maze> mazes = Input(input).cases();
    Output output{read_all(printed)};
    output.gap();
    for (size_t nth = 0; nth < mazes.size(); nth++) {
        string fault = fault_of_answer(Search(mazes[nth]), int(nth) + 1, nth + 1 == mazes.size(), output);
        if (!fault.empty()) return "case " + to_string(nth + 1) + ": " + fault;
    }
    return output.at == output.text.size() ? "" : "there is text after the last answer";
}
