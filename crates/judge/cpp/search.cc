
// Dijkstra's search over a tile and all that a route can differ in when it is there.

const Number NEVER = LLONG_MAX;

// The steps through sides and stairs from the nearest source to each tile, or INT_MAX.
vector<int> spread(const Maze& maze, vector<int> queue) {
    const Move sides[] = {{0, 0, -1, 0}, {0, 0, 1, 0}, {0, 0, 0, -1}, {0, 0, 0, 1}, {0, -1, 0, 0}, {0, 1, 0, 0}};
    vector<int> steps(maze.size(), INT_MAX);
    for (int source : queue) steps[source] = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        for (const Move& side : sides) {
            int to = maze.next(queue[head], side);
            if (to < 0 || maze.is_wall[to] || steps[to] != INT_MAX) continue;
            steps[to] = steps[queue[head]] + 1;
            queue.push_back(to);
        }
    }
    return steps;
}

struct Search {
    // One way to reach a tile. `move` is the index in MOVES of its last move, and `before` that of the way before.
    struct Way {
        Number cost;
        int tile, keys, broken, facing, steps, move, before;
    };

    const Maze& maze;
    vector<int> burns_at;
    // The least cost of reaching each tile. It is whole only for a problem with no goal.
    vector<Number> distance;
    // The cheapest route to a goal, from its start. Of equal ones it is the first in the order of MOVES.
    vector<Way> route;

    explicit Search(const Maze& maze) : maze(maze), distance(maze.size(), NEVER) {
        vector<int> fires;
        for (int tile = 0; tile < maze.size(); tile++) {
            char symbol = maze.symbol[tile];
            if (is_among(symbol, FIRE)) fires.push_back(tile);
            if (is_among(symbol, PORTALS)) portals[symbol].push_back(tile);
            if (is_among(symbol, KEYS) && !is_among(symbol, keys)) keys.push_back(symbol);
        }
        for (const auto& portal : portals) require(portal.second.size() == 2, "a portal does not stand twice");
        burns_at = spread(maze, fires);
        run(!fires.empty());
    }

    bool has_answer() const {
        if (!NEEDS_MAP) return !route.empty();
        for (int tile = 0; tile < maze.size() && NEEDS_ALL_FLOOR; tile++) {
            if (!maze.is_wall[tile] && distance[tile] == NEVER) return false;
        }
        return true;
    }

    // The right value of a field that is one number, other than the case's.
    Number number(const string& field) const {
        if (field == "{cost}") return route.back().cost + (START_COSTS ? maze.cost[route[0].tile] : 0) + EXTRA_STEPS;
        if (field != "{farthest}") return route.back().steps + EXTRA_STEPS + (field == "{tiles}");
        Number farthest = 0;
        for (Number cost : distance) farthest = max(farthest, cost == NEVER ? 0 : cost);
        return farthest;
    }

    Number table_entry(int tile) const {
        return maze.is_wall[tile] ? TABLE_WALL : distance[tile] == NEVER ? TABLE_UNREACHED : distance[tile];
    }

  private:
    map<char, vector<int>> portals;
    string keys;

    size_t state(const Way& way) const {
        size_t kind = (size_t(way.keys) * (BREAKS + 1) + way.broken) * (HAS_TURNS ? 5 : 1) + way.facing;
        return kind * maze.size() + way.tile;
    }

    void run(bool has_fire) {
        size_t states = state(Way{0, 0, 1 << keys.size(), 0, 0, 0, 0, 0});
        vector<Number> cheapest(states, NEVER);
        // A dearer way is still of use if it is quicker, since it may beat the fire.
        vector<int> quickest(states, INT_MAX);
        vector<Way> ways;
        priority_queue<pair<Number, int>, vector<pair<Number, int>>, greater<pair<Number, int>>> queue;
        auto offer = [&](const Way& way) {
            if (has_fire ? way.steps >= quickest[state(way)] : way.cost >= cheapest[state(way)]) return;
            cheapest[state(way)] = way.cost;
            queue.emplace(way.cost, int(ways.size()));
            ways.push_back(way);
        };
        for (int start : maze.starts) {
            if (!maze.is_wall[start]) offer(Way{0, start, key_bit(maze.symbol[start]), 0, FACING, 0, 0, -1});
        }
        for (; !queue.empty() && route.empty();) {
            int nth = queue.top().second;
            queue.pop();
            const Way from = ways[nth];
            int time = has_fire ? from.steps : 0;
            if (time >= quickest[state(from)]) continue;
            quickest[state(from)] = time;
            distance[from.tile] = min(distance[from.tile], from.cost);
            for (int at = maze.is_goal(from.tile) ? nth : -1; at >= 0; at = ways[at].before) route.push_back(ways[at]);
            for (int move = 0; move < int(MOVES.size()); move++) {
                Way to = from;
                to.steps++, to.move = move, to.before = nth;
                if (make_move(to)) offer(to);
            }
        }
        reverse(route.begin(), route.end());
    }

    int key_bit(char key) const { return is_among(key, keys) ? 1 << keys.find(key) : 0; }

    bool make_move(Way& way) const {
        if (!step(way)) return false;
        // A slide that passes more tiles than this goes round for ever, and is no move.
        for (Number left = maze.size() * Number(keys.size() + 1); SLIDES && step(way);) {
            if (--left == 0) return false;
        }
        return true;
    }

    // Goes one tile on, or leaves the way as it is and returns false.
    bool step(Way& way) const {
        const Move& move = MOVES[way.move];
        int to = maze.next(way.tile, move);
        if (to < 0 || way.broken + maze.is_wall[to] > BREAKS) return false;
        if (abs(move.rows * move.cols) == 1) {
            int open = !maze.is_wall[way.tile + move.cols] + !maze.is_wall[to - move.cols];
            if (open < OPEN_CORNERS) return false;
        }
        char symbol = maze.symbol[to];
        if (is_door(symbol) && !(way.keys & key_bit(char(symbol - 'A' + 'a')))) return false;
        int lands = portals.count(symbol) ? portals.at(symbol)[0] + portals.at(symbol)[1] - to : to;
        if (min(burns_at[to], burns_at[lands]) <= way.steps) return false;
        if (HAS_TURNS && move.layers == 0) {
            // A facing is the number of a move from 1, or 0 before the first.
            const Move& faced = MOVES[way.facing ? way.facing - 1 : way.move];
            way.cost += TURN_COST * (1 - faced.rows * move.rows - faced.cols * move.cols);
            way.facing = way.move + 1;
        }
        way.cost += maze.cost[to], way.broken += maze.is_wall[to], way.keys |= key_bit(symbol), way.tile = lands;
        return true;
    }
};
