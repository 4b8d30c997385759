// The greeting and the ops (specification, section 8), answered by asking rules.hpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "json.hpp"
#include "notation.hpp"
#include "rules.hpp"

inline Position position_of(const Json& request) {
    try {
        return notation::read_bfen(request.string_at("bfen"));
    } catch (const std::invalid_argument& error) {
        throw Refusal{"invalid_bfen", error.what()};
    }
}

inline bool is_offered(const Position& position, const Action& action) {
    for (const Action& offered : actions(position)) {
        if (offered.from == action.from && offered.to == action.to) return true;
    }
    return false;
}

// Adds one word of `played` to the game.
inline void replay(Game& game, const std::string& word) {
    const auto illegal = [&](const char* why) { return Refusal{"illegal_action", '"' + word + "\" " + why}; };
    const Position position = game.positions.back();
    const std::optional<Action> action = notation::read_action(position, word);
    if (!action) throw illegal("is not a recorded action");
    if (outcome(game) != Outcome::Ongoing) throw illegal("comes after the end of the game");
    if (!is_offered(position, *action)) throw illegal("is not a legal action");
    if (action->revealed && !contains(position.pool, action->revealed)) {
        throw illegal("reveals a piece that is not in the pool");
    }
    game.positions.push_back(play(position, *action));
    game.actions.push_back(*action);
}

inline Game game_of(const Json& request) {
    const std::string rules = request.find("rules") ? request.string_at("rules") : "standard";
    if (rules != RULES) throw invalid_request("rules must be " + RULES);
    const std::string played = request.find("played") ? request.string_at("played") : "";
    Game game;
    game.positions.push_back(position_of(request));
    if (played.empty()) return game;
    for (const std::string& word : notation::split(played, " ")) replay(game, word);
    return game;
}

inline void answer_hello(Json& reply) {
    reply.set("protocol", Json::integer(1));
    reply.set("game", "banqi");
    reply.set("name", NAME);
    reply.set("ops", Json::array(OPS));
    reply.set("ordered", Json::boolean(false));
    reply.set("rules", Json::array({RULES}));
    reply.set("boards", "any");
}

inline std::vector<Action> legal_actions(const Game& game) {
    if (outcome(game) != Outcome::Ongoing) return {};
    return actions(game.positions.back());
}

inline Json write_actions(const Game& game) {
    const Position& position = game.positions.back();
    std::vector<std::string> words;
    for (const Action& action : legal_actions(game)) {
        words.push_back(notation::write_action(position, action));
    }
    return Json::array(words);
}

inline const char* write_outcome(Outcome result) {
    if (result == Outcome::Ongoing) return "ongoing";
    if (result == Outcome::Draw) return "draw";
    return result == Outcome::Red ? "red" : "black";
}

inline void answer_choose(const Json& request, Json& reply) {
    const std::optional<std::int64_t> time_left_ms = request.integer_at("time_left_ms", 0);
    const std::int64_t seed = request.integer_at("seed", 0).value_or(0);
    const Game game = game_of(request);
    const std::vector<Action> legal = legal_actions(game);
    if (legal.empty()) throw Refusal{"game_over", "the game has ended, or has no action"};
    const Action action = choose(game, legal, time_left_ms, seed);
    reply.set("action", notation::write_action(game.positions.back(), action));
}

// Adds the answer's keys to the reply, or throws a Refusal.
inline void answer(const Json& request, Json& reply) {
    const std::string op = request.string_at("op");
    if (op == "hello") return answer_hello(reply);
    if (std::find(OPS.begin(), OPS.end(), op) == OPS.end()) {
        throw Refusal{"unsupported", op + " is not in OPS"};
    }
    if (op == "parse") return reply.set("bfen", notation::write_bfen(position_of(request)));
    if (op == "actions") return reply.set("actions", write_actions(game_of(request)));
    if (op == "play") return reply.set("bfen", notation::write_bfen(game_of(request).positions.back()));
    if (op == "outcome") return reply.set("outcome", write_outcome(outcome(game_of(request))));
    if (op == "choose") return answer_choose(request, reply);
    throw Refusal{"unsupported", "protocol.hpp does not answer " + op};
}
