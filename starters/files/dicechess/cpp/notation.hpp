// Positions and moves, and how they are written (specification, sections 1 and 2).
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

// A square is 8 * rank + file, both from 0: a1 is 0, b1 is 1, a2 is 8 and h8 is 63.
struct Position {
    std::string board;  // A letter for each square: PNBRQK for White, pnbrqk for Black, '.' if empty.
    bool white_to_move = true;
    std::string castling;   // The rights held, as letters of KQkq in any order; "" for none.
    std::set<int> targets;  // The en-passant target squares.
    int half_move_clock = 0;
    std::int64_t full_move_number = 1;
    std::string dice;  // Letters of PNBRQK in any order, in upper case for both sides; "" for none.
};

// A micro-move. Castling is the king's move, such as e1g1.
struct Move {
    int from = 0;
    int to = 0;
    char promotion = 0;  // 'q', 'r', 'b' or 'n' for both sides; 0 for none.
};

using Path = std::vector<Move>;

// What a turn leads to.
struct TurnResult {
    Position position;
    bool king_capture = false;
};

inline bool contains(const std::string& letters, char c) { return letters.find(c) != std::string::npos; }
inline char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
inline char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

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
            require(contains("PNBRQK", upper(c)), "the board has an unknown character");
            squares += c;
        }
    }
    require(squares.size() == 8, "a rank must have 8 squares");
    return squares;
}

inline std::string read_board(const std::string& text) {
    std::string board;
    for (const std::string& rank : split(text, "/")) board.insert(0, read_rank(rank));
    require(board.size() == 64, "the board must have 8 ranks");
    return board;
}

inline std::string read_castling(const std::string& text) {
    std::string rights;
    if (text == "-") return rights;
    for (char c : text) {
        require(contains("KQkq", c) && !contains(rights, c), "castling must be distinct letters of KQkq");
        rights += c;
    }
    return rights;
}

inline std::set<int> read_targets(const std::string& text, const std::string& board) {
    std::set<int> targets;
    if (text == "-") return targets;
    require(text.size() % 2 == 0, "en passant must be squares run together");
    for (std::size_t i = 0; i < text.size(); i += 2) {
        const int file = text[i] - 'a', rank = text[i + 1] - '1';
        require(file >= 0 && file < 8 && (rank == 2 || rank == 5), "a target must be on rank 3 or 6");
        const int square = 8 * rank + file;
        require(rank == 2 ? board[square + 8] == 'P' : board[square - 8] == 'p', "a target has no pawn");
        require(targets.insert(square).second, "a target is repeated");
    }
    return targets;
}

inline int read_number(const std::string& text, int least, int most) {
    std::int64_t value = 0;
    for (char c : text) {
        require(c >= '0' && c <= '9', "a counter must be digits");
        value = 10 * value + (c - '0');
        require(value <= most, "a counter is too large");
    }
    require(value >= least, "a counter is too small");
    return static_cast<int>(value);
}

inline std::string read_dice(const std::string& text) {
    std::string dice;
    if (text == "-") return dice;
    for (char c : text) {
        require(contains("PNBRQK", upper(c)) && text.size() <= 3, "dice must be 1 to 3 letters of PNBRQK");
        dice += upper(c);
    }
    return dice;
}

// Throws std::invalid_argument if the text is not a DFEN.
inline Position read_dfen(const std::string& text) {
    std::vector<std::string> fields = split(text, " \t\n\f\r");
    fields.erase(std::remove(fields.begin(), fields.end(), ""), fields.end());
    require(fields.size() >= 4 && fields.size() <= 7, "a DFEN has 4 to 7 fields");
    require(fields[1] == "w" || fields[1] == "b", "the side must be w or b");
    Position position;
    position.board = read_board(fields[0]);
    position.white_to_move = fields[1] == "w";
    position.castling = read_castling(fields[2]);
    position.targets = read_targets(fields[3], position.board);
    if (fields.size() > 4) position.half_move_clock = read_number(fields[4], 0, 127);
    if (fields.size() > 5) position.full_move_number = read_number(fields[5], 1, 2147483647);
    if (fields.size() > 6) position.dice = read_dice(fields[6]);
    return position;
}

inline std::string write_square(int square) {
    return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
}

inline std::string write_board(const std::string& board) {
    std::string text;
    for (int rank = 7; rank >= 0; rank--) {
        for (int file = 0; file < 8; file++) {
            const char piece = board.at(8 * rank + file);
            if (piece != '.') text += piece;
            else if (file > 0 && board[8 * rank + file - 1] == '.') text.back()++;  // The run grows by one.
            else text += '1';
        }
        if (rank > 0) text += '/';
    }
    return text;
}

inline std::string sorted(std::string letters, const std::string& order) {
    std::sort(letters.begin(), letters.end(), [&](char a, char b) { return order.find(a) < order.find(b); });
    return letters;
}

inline std::string write_dfen(const Position& position) {
    std::string text = write_board(position.board) + (position.white_to_move ? " w " : " b ");
    text += position.castling.empty() ? "-" : sorted(position.castling, "KQkq");
    text += position.targets.empty() ? " -" : " ";
    for (int target : position.targets) text += write_square(target);
    text += ' ' + std::to_string(position.half_move_clock) + ' ' + std::to_string(position.full_move_number);
    if (!position.dice.empty()) text += ' ';
    for (char die : sorted(position.dice, "PNBRQK")) text += position.white_to_move ? die : lower(die);
    return text;
}

inline std::string write_path(const Path& path) {
    std::string text;
    for (const Move& move : path) {
        if (!text.empty()) text += ' ';
        text += write_square(move.from) + write_square(move.to);
        if (move.promotion) text += move.promotion;
    }
    return text;
}

}  // namespace notation
