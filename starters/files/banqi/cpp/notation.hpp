// Positions and actions, and how they are written (specification, sections 1 to 3).
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

// A square is width * rank + file, both from 0: a1 is 0, b1 is 1 and a2 is width.
struct Position {
    int width = 0;
    int height = 0;
    std::string board;  // A letter for each square: upper case red, lower case black, 'X' a tile, '.' empty.
    char side = '-';    // 'r' or 'b' to move; '-' while colours are undecided.
    std::string pool;   // The pieces still face down, in any order; "" for none.
    int clock = 0;
    int ply = 0;
};

// A move, or a flip if from == to.
struct Action {
    int from = 0;
    int to = 0;
    char revealed = 0;  // The piece that a flip revealed, once it is played; otherwise 0.
};

// What is known of a game. actions[i] led from positions[i] to positions[i + 1].
struct Game {
    std::vector<Position> positions;  // Never empty: the last is the current position.
    std::vector<Action> actions;
};

enum class Outcome { Ongoing, Draw, Red, Black };  // A colour is the winner.

inline bool contains(const std::string& letters, char c) { return letters.find(c) != std::string::npos; }

// 'r' or 'b' for a piece; 0 for anything else, such as a tile or an empty square.
inline char colour_of(char piece) {
    if (contains("KGMRNCP", piece)) return 'r';
    if (contains("kgmrncp", piece)) return 'b';
    return 0;
}

namespace notation {

inline void require(bool condition, const char* message) {
    if (!condition) throw std::invalid_argument(message);
}

// The parts between separators, empty ones included.
inline std::vector<std::string> split(const std::string& text, const std::string& separators) {
    std::vector<std::string> parts(1);
    for (char c : text) {
        if (contains(separators, c)) parts.emplace_back();
        else parts.back() += c;
    }
    return parts;
}

inline std::string read_rank(const std::string& text) {
    std::string squares;
    for (char c : text) {
        if (c >= '1' && c <= '8') {
            require(squares.empty() || squares.back() != '.', "the board has two digits in a row");
            squares.append(c - '0', '.');
        } else {
            require(c == 'X' || colour_of(c), "the board has an unknown character");
            squares += c;
        }
    }
    require(!squares.empty() && squares.size() <= 8, "a rank must have 1 to 8 squares");
    return squares;
}

inline void read_board(const std::string& text, Position& position) {
    for (const std::string& rank : split(text, "/")) {
        const std::string squares = read_rank(rank);
        const int width = static_cast<int>(squares.size());
        require(position.height == 0 || width == position.width, "the ranks differ in width");
        position.width = width;
        position.height++;
        require(position.height <= 8, "the board has more than 8 ranks");
        position.board.insert(0, squares);
    }
    require(position.board.size() >= 2 && position.board.size() <= 32, "the board must have 2 to 32 squares");
}

inline int read_counter(const std::string& text) {
    int value = 0;
    for (char c : text) {
        require(c >= '0' && c <= '9', "a counter must be digits");
        value = 10 * value + (c - '0');
        require(value <= 9999, "a counter is above 9999");
    }
    return value;
}

inline void check_pieces(const Position& position) {
    std::size_t tiles = 0, red = 0, black = 0;
    for (char piece : position.pool) require(colour_of(piece) != 0, "the pool has an unknown character");
    for (char piece : position.board + position.pool) {
        if (piece == 'X') tiles++;
        if (colour_of(piece) == 'r') red++;
        if (colour_of(piece) == 'b') black++;
    }
    require(position.pool.size() == tiles, "the pool must have one piece for each tile");
    require(red <= 16 && black <= 16, "a colour has more than 16 pieces");
    const bool only_tiles = tiles > 0 && red + black == tiles;
    require(position.side != '-' || only_tiles, "the side - needs a tile and no face-up piece");
}

// Throws std::invalid_argument if the text is not a BFEN.
inline Position read_bfen(const std::string& text) {
    std::vector<std::string> fields = split(text, " \t\n\f\r");
    fields.erase(std::remove(fields.begin(), fields.end(), ""), fields.end());
    require(fields.size() >= 3 && fields.size() <= 5, "a BFEN has 3 to 5 fields");
    require(fields[1] == "r" || fields[1] == "b" || fields[1] == "-", "the side must be r, b or -");
    Position position;
    read_board(fields[0], position);
    position.side = fields[1][0];
    if (fields[2] != "-") position.pool = fields[2];
    if (fields.size() > 3) position.clock = read_counter(fields[3]);
    if (fields.size() > 4) position.ply = read_counter(fields[4]);
    check_pieces(position);
    return position;
}

// -1 if the board has no such square.
inline int read_square(const Position& position, char file_letter, char rank_digit) {
    const int file = file_letter - 'a', rank = rank_digit - '1';
    if (file < 0 || file >= position.width || rank < 0 || rank >= position.height) return -1;
    return position.width * rank + file;
}

// A recorded action, such as a1b1 or c3=G, whether or not it is legal; nothing for any other word.
inline std::optional<Action> read_action(const Position& position, const std::string& word) {
    if (word.size() != 4) return std::nullopt;
    const int from = read_square(position, word[0], word[1]), to = read_square(position, word[2], word[3]);
    if (from >= 0 && word[2] == '=' && colour_of(word[3])) return Action{from, from, word[3]};
    if (from >= 0 && to >= 0 && from != to) return Action{from, to};
    return std::nullopt;
}

inline std::string write_board(const Position& position) {
    std::string text;
    for (int rank = position.height - 1; rank >= 0; rank--) {
        for (int file = 0; file < position.width; file++) {
            const int square = position.width * rank + file;
            if (position.board.at(square) != '.') text += position.board[square];
            else if (file > 0 && position.board[square - 1] == '.') text.back()++;  // The run grows by one.
            else text += '1';
        }
        if (rank > 0) text += '/';
    }
    return text;
}

inline std::string write_bfen(const Position& position) {
    const std::string order = "KGMRNCPkgmrncp";
    std::string pool = position.pool.empty() ? "-" : position.pool;
    std::sort(pool.begin(), pool.end(), [&](char a, char b) { return order.find(a) < order.find(b); });
    const std::string counters = std::to_string(position.clock) + ' ' + std::to_string(position.ply);
    return write_board(position) + ' ' + position.side + ' ' + pool + ' ' + counters;
}

inline std::string write_square(const Position& position, int square) {
    const int file = square % position.width, rank = square / position.width;
    return {static_cast<char>('a' + file), static_cast<char>('1' + rank)};
}

// An action as it is offered: a1b1, or c3c3 for a flip.
inline std::string write_action(const Position& position, const Action& action) {
    return write_square(position, action.from) + write_square(position, action.to);
}

}  // namespace notation
