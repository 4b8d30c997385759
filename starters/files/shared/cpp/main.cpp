// The request loop: one JSON request on each line of input, one JSON answer on each line of output.
#include <exception>
#include <iostream>
#include <string>

#include "json.hpp"
#include "protocol.hpp"

static Json respond(const std::string& line) {
    Json reply = Json::object();
    try {
        const Json request = JsonReader(line).read();
        if (request.kind != Json::Kind::Object) throw invalid_request("a request must be a JSON object");
        if (const Json* id = request.find("id")) {
            if (id->kind != Json::Kind::String && !id->as_integer()) {
                throw invalid_request("id must be a string or an integer");
            }
            reply.set("id", *id);
        }
        answer(request, reply);
    } catch (const Refusal& refusal) {
        reply.set("error", refusal.code);
        reply.set("message", refusal.message);
    }
    return reply;
}

int main() {
    try {
        std::string line;
        while (std::getline(std::cin, line)) {
            if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
            // std::endl flushes: the checker waits for each answer.
            std::cout << write_json(respond(line)) << std::endl;
        }
    } catch (const std::exception& bug) {
        // A bug is not a refusal, so it ends the program. Not every runtime would print its message.
        std::cerr << "uncaught exception: " << bug.what() << '\n';
        return 1;
    }
}
