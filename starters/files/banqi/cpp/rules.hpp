// The rules of Banqi: the only file that you need to edit. Its types are at the top of notation.hpp.
// Standard output carries the answers, so print your own messages to std::cerr.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation.hpp"

const std::string NAME = "my-port";

// The ops that are checked. Add "actions", "play" and "outcome" once all three functions are written:
// each op replays a game, so a function that is still a TODO makes the other two look wrong.
const std::vector<std::string> OPS = {"parse", "choose"};

// The preset that these functions play. Specification, section 4.
const std::string RULES = "standard";

// Every move and flip of the side to move, in any order, whether or not the game has ended.
// A flip has from == to. Specification, section 3.
inline std::vector<Action> actions([[maybe_unused]] const Position& position) {
    return {};  // TODO
}

// The position after a legal action. A flip carries its piece in action.revealed.
// The position is your own copy. Specification, section 3.
inline Position play(Position position, [[maybe_unused]] const Action& action) {
    return position;  // TODO
}

// Whether the game has ended at game.positions.back(), and how. Specification, section 4.
inline Outcome outcome([[maybe_unused]] const Game& game) {
    return Outcome::Ongoing;  // TODO
}

// The action to play in a match: one of the legal ones, of which there is at least one.
// time_left_ms is for the rest of the game, and empty if there is no limit. Specification, section 8.
inline Action choose([[maybe_unused]] const Game& game, const std::vector<Action>& legal,
                     [[maybe_unused]] std::optional<std::int64_t> time_left_ms, std::int64_t seed) {
    return legal[seed % legal.size()];
}
