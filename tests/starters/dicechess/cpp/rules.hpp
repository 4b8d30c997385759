// The rules of Dice Chess: the starter's rules.hpp, completed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "notation.hpp"

const std::string NAME = "my-port";

const std::vector<std::string> OPS = {"parse", "turn_paths", "turn_states", "play_turn", "choose"};

// The square that many files and ranks away, or -1 if it is off the board.
inline int shifted(int square, int files, int ranks) {
    const int file = square % 8 + files, rank = square / 8 + ranks;
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? 8 * rank + file : -1;
}

inline int forward(const Position& position) { return position.white_to_move ? 1 : -1; }

// The mover's letter for a piece type.
inline char own(const Position& position, char type) {
    return position.white_to_move ? upper(type) : lower(type);
}

inline bool is_enemy(const Position& position, char piece) { return piece != own(position, piece); }

inline bool is_castling(char piece, const Move& move) {
    return upper(piece) == 'K' && std::abs(move.to - move.from) == 2;
}

inline void remove_letter(std::string& letters, char c) {
    if (contains(letters, c)) letters.erase(letters.find(c), 1);
}

inline bool is_enemy_target(const Position& position, int square) {
    return position.targets.count(square) && square / 8 == (position.white_to_move ? 5 : 2);
}

inline void add_pawn_move(const Position& position, int from, int to, std::vector<Move>& moves) {
    if ((to / 8 == 0 || to / 8 == 7) && upper(position.board[to]) != 'K') {
        for (char promotion : {'q', 'r', 'b', 'n'}) moves.push_back({from, to, promotion});
    } else {
        moves.push_back({from, to});
    }
}

inline void add_pawn_moves(const Position& position, int from, bool unmoved, std::vector<Move>& moves) {
    const int ahead = shifted(from, 0, forward(position));
    if (ahead < 0) return;
    if (position.board[ahead] == '.') {
        add_pawn_move(position, from, ahead, moves);
        const int beyond = shifted(ahead, 0, forward(position));
        const bool at_home = from / 8 == (position.white_to_move ? 1 : 6);
        if (at_home && position.board[beyond] == '.') moves.push_back({from, beyond});
    }
    for (int files : {1, -1}) {
        const int to = shifted(ahead, files, 0);
        if (to < 0) continue;
        // The enemy's targets never grow in a turn, so an unmoved pawn that attacks one is eligible.
        const bool en_passant = unmoved && position.board[to] == '.' && is_enemy_target(position, to);
        if (en_passant || is_enemy(position, position.board[to])) add_pawn_move(position, from, to, moves);
    }
}

inline bool is_direction(char type, int files, int ranks) {
    const int distance_squared = files * files + ranks * ranks;
    if (type == 'N') return distance_squared == 5;
    return (distance_squared == 1 && type != 'B') || (distance_squared == 2 && type != 'R');
}

inline void add_piece_moves(const Position& position, int from, std::vector<Move>& moves) {
    const char type = upper(position.board[from]);
    for (int files = -2; files <= 2; files++) {
        for (int ranks = -2; ranks <= 2; ranks++) {
            if (!is_direction(type, files, ranks)) continue;
            for (int to = shifted(from, files, ranks); to >= 0; to = shifted(to, files, ranks)) {
                const char there = position.board[to];
                if (there == '.' || is_enemy(position, there)) moves.push_back({from, to});
                if (there != '.' || type == 'N' || type == 'K') break;
            }
        }
    }
}

inline void add_castling(const Position& position, std::vector<Move>& moves) {
    if (!contains(position.dice, 'K') || !contains(position.dice, 'R')) return;
    const int home = position.white_to_move ? 4 : 60;
    const char king = own(position, 'K'), rook = own(position, 'R');
    const std::string short_side = {king, '.', '.', rook}, long_side = {rook, '.', '.', '.', king};
    if (contains(position.castling, king) && position.board.substr(home, 4) == short_side) {
        moves.push_back({home, home + 2});
    }
    if (contains(position.castling, own(position, 'Q')) && position.board.substr(home - 4, 5) == long_side) {
        moves.push_back({home, home - 2});
    }
}

// The micro-moves that can be played after this much of a turn.
inline std::vector<Move> micro_moves(const Position& position, const Path& played) {
    std::vector<Move> moves;
    for (int from = 0; from < 64; from++) {
        const char piece = position.board[from];
        if (is_enemy(position, piece) || !contains(position.dice, upper(piece))) continue;
        bool unmoved = true;
        for (const Move& move : played) unmoved = unmoved && move.to != from;
        if (upper(piece) == 'P') add_pawn_moves(position, from, unmoved, moves);
        else add_piece_moves(position, from, moves);
    }
    add_castling(position, moves);
    return moves;
}

inline char corner_right(int square) {
    return square == 0 ? 'Q' : square == 7 ? 'K' : square == 56 ? 'q' : square == 63 ? 'k' : '-';
}

// Empties a square whose piece moves or is captured, and drops the rights and the target that go with it.
inline void lift(Position& position, int square, bool captured) {
    const char piece = position.board[square], right = corner_right(square);
    position.board[square] = '.';
    if (upper(piece) == 'K') {
        remove_letter(position.castling, piece);
        remove_letter(position.castling, piece == 'K' ? 'Q' : 'q');
    }
    const bool own_corner = (piece == 'R') == (square < 8);
    if (upper(piece) == 'R' && (captured || own_corner)) remove_letter(position.castling, right);
    if (piece == 'P' && square / 8 == 3) position.targets.erase(square - 8);
    if (piece == 'p' && square / 8 == 4) position.targets.erase(square + 8);
}

// Plays a micro-move, spends its dice, and says whether it captured a king.
inline bool play_move(Position& position, const Move& move) {
    const char piece = position.board[move.from], victim = position.board[move.to];
    const bool pawn = upper(piece) == 'P';
    if (pawn && victim == '.' && move.from % 8 != move.to % 8) {
        lift(position, move.to - 8 * forward(position), true);
    }
    lift(position, move.from, false);
    lift(position, move.to, true);
    position.board[move.to] = move.promotion ? own(position, move.promotion) : piece;
    remove_letter(position.dice, upper(piece));
    if (is_castling(piece, move)) {
        lift(position, move.to > move.from ? move.from + 3 : move.from - 4, false);
        position.board[(move.from + move.to) / 2] = own(position, 'R');
        remove_letter(position.dice, 'R');
    }
    if (pawn && std::abs(move.to - move.from) == 16) position.targets.insert((move.from + move.to) / 2);
    position.half_move_clock = pawn || victim != '.' ? 0 : std::min(position.half_move_clock + 1, 127);
    return upper(victim) == 'K';
}

// A path that cannot go on.
struct StoppedPath {
    Path path;
    std::size_t dice_left;
    bool king_capture;
};

inline void walk(const Position& position, Path& path, std::vector<StoppedPath>& stopped) {
    const std::vector<Move> moves = micro_moves(position, path);
    if (moves.empty() && !path.empty()) stopped.push_back({path, position.dice.size(), false});
    for (const Move& move : moves) {
        Position next = position;
        path.push_back(move);
        if (play_move(next, move)) stopped.push_back({path, next.dice.size(), true});
        else walk(next, path, stopped);
        path.pop_back();
    }
}

inline std::vector<Path> turn_paths(const Position& position) {
    Path path;
    std::vector<StoppedPath> stopped;
    walk(position, path, stopped);
    std::size_t fewest_left = position.dice.size();
    for (const StoppedPath& each : stopped) fewest_left = std::min(fewest_left, each.dice_left);
    std::vector<Path> paths;
    for (const StoppedPath& each : stopped) {
        if (each.king_capture || each.dice_left == fewest_left) paths.push_back(each.path);
    }
    return paths;
}

inline void end_turn(Position& position) {
    const int expired_rank = position.white_to_move ? 5 : 2;
    for (int file = 0; file < 8; file++) position.targets.erase(8 * expired_rank + file);
    if (!position.white_to_move && position.full_move_number < 2147483647) position.full_move_number++;
    position.white_to_move = !position.white_to_move;
}

inline TurnResult play_turn(Position position, const Path& path) {
    bool king_capture = false;
    for (const Move& move : path) king_capture = play_move(position, move);
    position.dice.clear();
    if (!king_capture) end_turn(position);
    return {position, king_capture};
}

// The turn to play in a match: one of the legal ones, of which there is at least one.
// time_left_ms is for the rest of the game, and empty if there is no limit. Specification, section 10.
inline Path choose([[maybe_unused]] const Position& position, const std::vector<Path>& paths,
                   [[maybe_unused]] std::optional<std::int64_t> time_left_ms, std::int64_t seed) {
    return paths[seed % paths.size()];
}
