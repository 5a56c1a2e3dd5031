
// The input validator. It ends with status 42 if stdin keeps the problem's layout, limits and promises.

void check_ends(const Maze& maze) {
    bool may_lack_start = NEEDS_MAP && STARTS.most > 1 && maze.starts.empty();
    require(may_lack_start || STARTS.has(Number(maze.starts.size())), "there are too few or too many starts");
    require(!HAS_GOAL || GOALS.has(Number(maze.goals.size())), "there are too few or too many goals");
    require(!DISTINCT_ENDS || maze.starts != maze.goals, "the start is the goal");
    for (const auto& ends : {maze.starts, maze.goals}) {
        for (int end : ends) {
            require(!OPEN_ENDS || !maze.is_wall[end], "an end is in a wall");
            require(!FREE_ENDS || maze.cost[end] == 0, "an end has a cost");
        }
    }
    for (int goal : maze.goals) require(!GOAL_IN_WALL || maze.is_on_rim(goal), "the goal is not in the outer wall");
    for (int tile = 0; tile < maze.size() && WALLED; tile++) {
        bool is_gap = maze.is_on_rim(tile) && !maze.is_wall[tile];
        require(!is_gap || (GOAL_IN_WALL && maze.is_goal(tile)), "the outer wall has a gap");
    }
}

void check_one_shortest(const Search& search) {
    vector<int> steps = spread(search.maze, search.maze.starts);
    for (const auto& way : search.route) {
        int ways_in = 0;
        for (const Move& move : MOVES) {
            int from = search.maze.next(way.tile, move);
            ways_in += from >= 0 && steps[from] == way.steps - 1;
        }
        require(ways_in <= 1, "there is a second shortest route");
    }
}

// There is a second route if the floor beside the first joins two of its tiles.
void check_only_one(const Search& search) {
    const Maze& maze = search.maze;
    vector<int> hangs_from(maze.size(), -1), queue;
    for (const auto& way : search.route) queue.push_back(hangs_from[way.tile] = way.tile);
    for (size_t head = 0; head < queue.size(); head++) {
        for (const Move& move : MOVES) {
            int from = queue[head], to = maze.next(from, move);
            if (to < 0 || maze.is_wall[to] || (hangs_from[from] == from && hangs_from[to] == to)) continue;
            if (hangs_from[to] < 0) hangs_from[to] = hangs_from[from], queue.push_back(to);
            require(hangs_from[to] == hangs_from[from], "there is a second route");
        }
    }
}

int main() {
    Number tiles = 0;
    for (const Maze& maze : Input(cin).cases()) {
        require((tiles += maze.size()) <= MOST_TILES, "there are too many tiles");
        check_ends(maze);
        Search search(maze);
        require(!ROUTE_EXISTS || search.has_answer(), "there is no route");
        if (ONE_SHORTEST) check_one_shortest(search);
        if (ONLY_ONE) check_only_one(search);
    }
    return 42;
}
