// The rules of Dice Chess: the only file that you need to edit. Its types are at the top of notation.hpp.
// Standard output carries the answers, so print your own messages to std::cerr.
#pragma once

#include <string>
#include <vector>

#include "notation.hpp"

const std::string NAME = "my-port";

// The ops that are checked. Add "turn_paths" once turn_paths() is written,
// then "turn_states" and "play_turn" once play_turn() is too.
const std::vector<std::string> OPS = {"parse"};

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
