// Written by `maze judge pack`. It needs only the standard library of C++14.

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <queue>
#include <string>
#include <vector>

using namespace std;
using Number = long long;

// The least and the most, both allowed.
struct Range {
    Number least, most;
    bool has(Number value) const { return least <= value && value <= most; }
};

// A part of an answer: a field such as "{steps}", or else plain text.
struct Piece {
    bool is_field;
    string text;
};

// A move's letter, and the layers, rows and columns that it adds.
struct Move {
    char letter;
    int layers, rows, cols;
};

// The problem.
