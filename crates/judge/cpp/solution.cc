
// The model solution.

string field_text(const string& field, const Search& search) {
    const Maze& maze = search.maze;
    string text;
    if (field == "{moves}") {
        for (size_t nth = 1; nth < search.route.size(); nth++) text += MOVES[search.route[nth].move].letter;
    } else if (field == "{path}") {
        for (const auto& way : search.route) {
            text += (way.steps ? SEPARATOR : "") + POSITION[0] + to_string(maze.row(way.tile) + OUTPUT_ORIGIN);
            text += POSITION[1] + to_string(maze.col(way.tile) + OUTPUT_ORIGIN) + POSITION[2];
        }
    } else if (field == "{distances}") {
        for (int tile = 0; tile < maze.size(); tile++) {
            string entry = to_string(search.table_entry(tile));
            entry.resize(max(TABLE_WIDTH, entry.size() + (maze.col(tile) + 1 < maze.cols)), ' ');
            text += (tile > 0 && maze.col(tile) == 0 ? "\n" : "") + entry;
        }
    } else {
        text = to_string(search.number(field));
    }
    return text;
}

int main() {
    int number = 0;
    for (const Maze& maze : Input(cin).cases()) {
        Search search(maze);
        string answer;
        number++;
        for (const Piece& piece : search.has_answer() ? ANSWER : NO_ROUTE) {
            answer += !piece.is_field ? piece.text : piece.text == "{case}" ? to_string(number) : field_text(piece.text, search);
        }
        cout << answer << (ENDS_LINE[search.has_answer()] ? "" : "\n");
    }
}
