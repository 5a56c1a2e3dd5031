// Plain solutions of three kinds of judge problem, as a student who knows the usual speed-ups would write
// them: unsynced streams, one flat array of distances and std::queue. Each prints the steps, or -1.
//
//   rival_rules break    ROWS COLS, then rows of # and .; corner to corner through at most one wall
//   rival_rules fire     the same, from S, with * for fire and no wall to break
//   rival_rules layers   LAYERS ROWS COLS, then the rows of each layer; corner to corner
#include <array>
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

int layers = 1, rows, cols;
std::vector<std::string> grid;
const int SIDES[6][3] = {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};

int index(int layer, int row, int col) { return (layer * rows + row) * cols + col; }

bool inside(int layer, int row, int col) {
    return layer >= 0 && layer < layers && row >= 0 && row < rows && col >= 0 && col < cols;
}

// The steps to each tile, or INT_MAX. With `deadline`, a tile is entered only before its own.
template <int MOVES>
std::vector<int> spread(std::queue<std::array<int, 3>> queue, const std::vector<int>* deadline, int goal) {
    std::vector<int> steps(layers * rows * cols, INT_MAX);
    for (auto starts = queue; !starts.empty(); starts.pop()) {
        steps[index(starts.front()[0], starts.front()[1], starts.front()[2])] = 0;
    }
    for (; !queue.empty(); queue.pop()) {
        const auto [layer, row, col] = queue.front();
        if (index(layer, row, col) == goal) break;
        const int next = steps[index(layer, row, col)] + 1;
        for (int side = 0; side < MOVES; side++) {
            const int l = layer + SIDES[side][0], r = row + SIDES[side][1], c = col + SIDES[side][2];
            if (!inside(l, r, c) || grid[l * rows + r][c] == '#' || steps[index(l, r, c)] != INT_MAX) continue;
            if (deadline && next >= (*deadline)[index(l, r, c)]) continue;
            steps[index(l, r, c)] = next;
            queue.push({l, r, c});
        }
    }
    return steps;
}

int break_one_wall() {
    std::vector<int> steps(2 * rows * cols, INT_MAX);
    std::queue<std::array<int, 3>> queue({{0, 0, 0}});
    for (steps[0] = 0; !queue.empty(); queue.pop()) {
        const auto [broken, row, col] = queue.front();
        const int own = steps[index(broken, row, col)];
        if (row == rows - 1 && col == cols - 1) return own;
        for (int side = 0; side < 4; side++) {
            const int r = row + SIDES[side][1], c = col + SIDES[side][2];
            if (!inside(0, r, c)) continue;
            const int b = broken + (grid[r][c] == '#');
            if (b > 1 || steps[index(b, r, c)] != INT_MAX) continue;
            steps[index(b, r, c)] = own + 1;
            queue.push({b, r, c});
        }
    }
    return INT_MAX;
}

}  // namespace

int main(int count, char** words) {
    std::ios::sync_with_stdio(false);
    const std::string kind = count > 1 ? words[1] : "";
    if (kind == "layers") std::cin >> layers;
    std::cin >> rows >> cols;
    grid.resize(layers * rows);
    for (auto& row : grid) std::cin >> row;

    const int goal = layers * rows * cols - 1;
    std::queue<std::array<int, 3>> start({{0, 0, 0}});
    int steps;
    if (kind == "break") {
        steps = break_one_wall();
    } else if (kind == "layers") {
        steps = spread<6>(start, nullptr, goal)[goal];
    } else {
        std::queue<std::array<int, 3>> fires;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == '*') fires.push({0, row, col});
                if (grid[row][col] == 'S') start.front() = {0, row, col};
            }
        }
        const std::vector<int> burns_at = spread<4>(fires, nullptr, -1);
        steps = spread<4>(start, &burns_at, goal)[goal];
    }
    std::cout << (steps == INT_MAX ? -1 : steps) << '\n';
}
