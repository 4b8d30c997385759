// The rules of Dice Chess: the only file that you need to edit. Its types are at the top of notation.hpp.
// Standard output carries the answers, so print your own messages to std::cerr.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation.hpp"

const std::string NAME = "my-port";

// The ops that are checked. Add "turn_paths" once turn_paths() is written,
// then "turn_states" and "play_turn" once play_turn() is too.
const std::vector<std::string> OPS = {"parse", "choose"};

// Every legal turn with the position's dice, in any order; none if the mover must pass.
// Specification, sections 3 and 4.
inline std::vector<Path> turn_paths([[maybe_unused]] const Position& position) {
    return {};  // TODO
}

// The position after a legal turn, or after a pass if the path is empty, and whether a king was captured.
// The position is your own copy. Specification, section 3, and "Who ends the turn" in section 4.
inline TurnResult play_turn(Position position, [[maybe_unused]] const Path& path) {
    return {position, false};  // TODO
}

// The turn to play in a match: one of the legal ones, of which there is at least one.
// time_left_ms is for the rest of the game, and empty if there is no limit. Specification, section 10.
inline Path choose([[maybe_unused]] const Position& position, const std::vector<Path>& paths,
                   [[maybe_unused]] std::optional<std::int64_t> time_left_ms, std::int64_t seed) {
    return paths[seed % paths.size()];
}
