// The classic problem as a contestant who cares about time would solve it: one fread, a BFS with
// no unpredictable branch, one fwrite. It trusts its input: single spaces, sides of up to 10.
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

constexpr int STRIDE = 16;
constexpr unsigned char FLOOR = '0', WALL = '1';
constexpr int OFFSETS[4] = {-STRIDE, STRIDE, -1, 1};

int read_number(const char *&in) {
    int number = 0;
    while (*in >= '0') number = 10 * number + (*in++ - '0');
    ++in;
    return number;
}

}  // namespace

int main() {
    // The system maps these pages only as they are touched.
    constexpr size_t MOST_BYTES = size_t{1} << 28;
    char *const input = static_cast<char *>(std::malloc(MOST_BYTES));
    char *const output = static_cast<char *>(std::malloc(MOST_BYTES));
    const char *in = input, *const end = input + std::fread(input, 1, MOST_BYTES, stdin);
    char *out = output;

    while (in < end) {
        const int rows = read_number(in), cols = read_number(in);
        // A reached tile holds the rank of the move into it.
        unsigned char tiles[12 * STRIDE], queue[128];
        std::memset(tiles, WALL, sizeof tiles);
        for (int row = 1; row <= rows; ++row)
            for (int col = 1; col <= cols; ++col, in += 2) tiles[row * STRIDE + col] = *in;

        const int start = STRIDE + 1, goal = rows * STRIDE + cols;
        int head = 0, tail = 1;
        tiles[start] = 0;
        queue[0] = start;
        while (head < tail && queue[head] != goal) {
            const int at = queue[head++];
            for (int rank = 0; rank < 4; ++rank) {
                const int next = at + OFFSETS[rank];
                const int is_new = tiles[next] == FLOOR;
                tiles[next] ^= -is_new & (FLOOR ^ rank);
                queue[tail] = next;
                tail += is_new;
            }
        }

        int length = 0;
        for (int at = goal; at != start; at -= OFFSETS[tiles[at] & 3]) queue[length++] = at;
        queue[length++] = start;
        while (length--) {
            std::memcpy(out, "(0,0)\n", 6);
            out[1] = '0' + queue[length] / STRIDE - 1;
            out[3] = '0' + queue[length] % STRIDE - 1;
            out += 6;
        }
    }
    std::fwrite(output, 1, out - output, stdout);
}
