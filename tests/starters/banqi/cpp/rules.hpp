// The rules of Banqi: the starter's rules.hpp, completed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation.hpp"

const std::string NAME = "my-port";

const std::vector<std::string> OPS = {"parse", "actions", "play", "outcome", "choose"};

const std::string RULES = "standard";

enum Rank { KING, GUARD, ELEPHANT, CHARIOT, HORSE, CANNON, PAWN };

inline Rank rank_of(char piece) { return static_cast<Rank>(std::string("KGMRNCPkgmrncp").find(piece) % 7); }

inline char opponent(char colour) { return colour == 'r' ? 'b' : 'r'; }

// The square that many files and ranks away, or -1 if it is off the board.
inline int shifted(const Position& position, int square, int files, int ranks) {
    const int file = square % position.width + files, rank = square / position.width + ranks;
    if (file < 0 || file >= position.width || rank < 0 || rank >= position.height) return -1;
    return position.width * rank + file;
}

// The next occupied square in a direction, or -1.
inline int next_occupied(const Position& position, int square, int files, int ranks) {
    do {
        square = shifted(position, square, files, ranks);
    } while (square >= 0 && position.board[square] == '.');
    return square;
}

inline bool captures_by_step(Rank attacker, Rank victim) {
    if (attacker == CANNON || (attacker == KING && victim == PAWN)) return false;
    return attacker <= victim || (attacker == PAWN && victim == KING);
}

inline void add_moves(const Position& position, int from, int files, int ranks, std::vector<Action>& found) {
    const Rank attacker = rank_of(position.board[from]);
    const char enemy = opponent(position.side);
    const int step = shifted(position, from, files, ranks);
    if (step < 0) return;
    const char there = position.board[step];
    if (there == '.' || (colour_of(there) == enemy && captures_by_step(attacker, rank_of(there)))) {
        found.push_back({from, step});
    }
    if (attacker != CANNON) return;
    const int screen = next_occupied(position, from, files, ranks);
    const int target = screen < 0 ? -1 : next_occupied(position, screen, files, ranks);
    if (target >= 0 && colour_of(position.board[target]) == enemy) found.push_back({from, target});
}

inline std::vector<Action> actions(const Position& position) {
    std::vector<Action> found;
    for (int from = 0; from < position.width * position.height; from++) {
        if (position.board[from] == 'X') found.push_back({from, from});
        if (colour_of(position.board[from]) != position.side) continue;
        for (int sign : {-1, 1}) {
            add_moves(position, from, sign, 0, found);
            add_moves(position, from, 0, sign, found);
        }
    }
    return found;
}

inline Position play(Position position, const Action& action) {
    const bool capture = colour_of(position.board[action.to]) != 0;
    if (action.from == action.to) {
        position.board[action.to] = action.revealed;
        position.pool.erase(position.pool.find(action.revealed), 1);
        if (position.side == '-') position.side = colour_of(action.revealed);
    } else {
        position.board[action.to] = position.board[action.from];
        position.board[action.from] = '.';
    }
    position.side = opponent(position.side);
    position.clock = capture ? 0 : std::min(position.clock + 1, 9999);
    position.ply = std::min(position.ply + 1, 9999);
    return position;
}

inline Outcome outcome(const Game& game) {
    const Position& position = game.positions.back();
    if (position.ply >= 512) return Outcome::Draw;
    if (actions(position).empty()) return position.side == 'r' ? Outcome::Black : Outcome::Red;
    return position.clock >= 60 ? Outcome::Draw : Outcome::Ongoing;
}

// The action to play in a match: one of the legal ones, of which there is at least one.
// time_left_ms is for the rest of the game, and empty if there is no limit. Specification, section 8.
inline Action choose([[maybe_unused]] const Game& game, const std::vector<Action>& legal,
                     [[maybe_unused]] std::optional<std::int64_t> time_left_ms, std::int64_t seed) {
    return legal[seed % legal.size()];
}
