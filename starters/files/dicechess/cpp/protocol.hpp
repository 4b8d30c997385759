// The greeting and the ops (specification, section 10), answered by asking rules.hpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "json.hpp"
#include "notation.hpp"
#include "rules.hpp"

inline Position position_of(const Json& request) {
    try {
        return notation::read_dfen(request.string_at("dfen"));
    } catch (const std::invalid_argument& error) {
        throw Refusal{"invalid_dfen", error.what()};
    }
}

inline void answer_hello(Json& reply) {
    reply.set("protocol", Json::integer(1));
    reply.set("name", NAME);
    reply.set("ops", Json::array(OPS));
    reply.set("ordered", Json::boolean(false));
    reply.set("budgets", Json::boolean(false));
}

inline void answer_turn_paths(const Json& request, Json& reply) {
    std::vector<std::string> paths;
    for (const Path& path : turn_paths(position_of(request))) paths.push_back(notation::write_path(path));
    reply.set("paths", Json::array(paths));
}

inline void describe_turn(const Position& position, const Path& path, Json& turn) {
    const TurnResult result = play_turn(position, path);
    turn.set("dfen", notation::write_dfen(result.position));
    turn.set("king_capture", Json::boolean(result.king_capture));
}

inline void answer_turn_states(const Json& request, Json& reply) {
    const std::int64_t stop_after = request.integer_at("stop_after", 1).value_or(INT64_MAX);
    const Position position = position_of(request);
    const std::vector<Path> paths = turn_paths(position);
    const auto total = static_cast<std::int64_t>(paths.size());
    Json turns = Json::array();
    for (std::int64_t i = 0; i < total && i < stop_after; i++) {
        Json turn = Json::object();
        turn.set("path", notation::write_path(paths[i]));
        describe_turn(position, paths[i], turn);
        turns.items.push_back(std::move(turn));
    }
    reply.set("turns", std::move(turns));
    reply.set("total", Json::integer(total));
    reply.set("stopped_early", Json::boolean(stop_after <= total));
}

inline void answer_play_turn(const Json& request, Json& reply) {
    const std::string wanted = request.string_at("path");
    const Position position = position_of(request);
    std::vector<Path> paths = turn_paths(position);
    if (paths.empty()) paths.push_back(Path());  // A pass is legal only when no turn is.
    for (const Path& path : paths) {
        if (notation::write_path(path) == wanted) return describe_turn(position, path, reply);
    }
    throw Refusal{"illegal_turn", '"' + wanted + "\" is not a legal turn"};
}

inline void answer_choose(const Json& request, Json& reply) {
    const std::optional<std::int64_t> time_left_ms = request.integer_at("time_left_ms", 0);
    const std::int64_t seed = request.integer_at("seed", 0).value_or(0);
    const Position position = position_of(request);
    const std::vector<Path> paths = turn_paths(position);
    const Path path = paths.empty() ? Path() : choose(position, paths, time_left_ms, seed);
    reply.set("path", notation::write_path(path));
}

// Adds the answer's keys to the reply, or throws a Refusal.
inline void answer(const Json& request, Json& reply) {
    const std::string op = request.string_at("op");
    if (op == "hello") return answer_hello(reply);
    if (std::find(OPS.begin(), OPS.end(), op) == OPS.end()) {
        throw Refusal{"unsupported", op + " is not in OPS"};
    }
    if (op == "parse") return reply.set("dfen", notation::write_dfen(position_of(request)));
    if (op == "turn_paths") return answer_turn_paths(request, reply);
    if (op == "turn_states") return answer_turn_states(request, reply);
    if (op == "play_turn") return answer_play_turn(request, reply);
    if (op == "choose") return answer_choose(request, reply);
    throw Refusal{"unsupported", "protocol.hpp does not answer " + op};
}
