// JSON values, their reader and their writer. Text is UTF-8.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Thrown to answer a request with an error code.
struct Refusal {
    std::string code;
    std::string message;
};

inline Refusal invalid_request(const std::string& message) { return {"invalid_request", message}; }

struct Json {
    enum class Kind { Literal, String, Array, Object };  // A literal is a number, true, false or null.

    Kind kind;
    std::string text;               // A string's contents, or a literal's spelling.
    std::vector<Json> items;        // The values of an array or an object.
    std::vector<std::string> keys;  // An object's keys, one for each item.

    Json(Kind of_kind, std::string with_text) : kind(of_kind), text(std::move(with_text)) {}
    Json(std::string value) : Json(Kind::String, std::move(value)) {}
    Json(const char* value) : Json(Kind::String, value) {}

    static Json boolean(bool value) { return Json(Kind::Literal, value ? "true" : "false"); }
    static Json integer(std::int64_t value) { return Json(Kind::Literal, std::to_string(value)); }
    static Json object() { return Json(Kind::Object, ""); }
    static Json array(const std::vector<std::string>& strings = {}) {
        Json result(Kind::Array, "");
        for (const std::string& item : strings) result.items.push_back(item);
        return result;
    }

    void set(const std::string& key, Json value) {
        keys.push_back(key);
        items.push_back(std::move(value));
    }

    // The value of a key, or nullptr. Of repeated keys, the last counts.
    const Json* find(const std::string& key) const {
        for (std::size_t i = keys.size(); i > 0; i--) {
            if (keys[i - 1] == key) return &items[i - 1];
        }
        return nullptr;
    }

    // Nothing, unless this is a number that fits and has no fraction or exponent.
    std::optional<std::int64_t> as_integer() const {
        std::int64_t value = 0;
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, value);
        if (kind != Kind::Literal || error != std::errc() || stop != end) return std::nullopt;
        return value;
    }

    std::string string_at(const std::string& key) const {
        const Json* value = find(key);
        if (!value || value->kind != Kind::String) throw invalid_request(key + " must be a string");
        return value->text;
    }

    // Nothing, if the key is absent.
    std::optional<std::int64_t> integer_at(const std::string& key, std::int64_t minimum) const {
        const Json* value = find(key);
        if (!value) return std::nullopt;
        const std::optional<std::int64_t> number = value->as_integer();
        if (number && *number >= minimum) return number;
        throw invalid_request(key + " must be an integer, " + std::to_string(minimum) + " or more");
    }
};

// Reads one JSON value, and refuses anything else as invalid_request.
class JsonReader {
public:
    explicit JsonReader(std::string line) : text(std::move(line)) {}

    Json read() {
        Json result = value(0);
        skip_space();
        require(at == text.size());
        return result;
    }

private:
    static constexpr int MAX_DEPTH = 128;  // Keeps deep nesting from overflowing the stack.
    std::string text;
    std::size_t at = 0;

    void require(bool condition) const {
        if (!condition) throw invalid_request("invalid JSON near offset " + std::to_string(at));
    }

    char next() {
        require(at < text.size());
        return text[at++];
    }

    // Steps over the word, if it comes next.
    bool take(std::string_view word) {
        if (text.compare(at, word.size(), word) != 0) return false;
        at += word.size();
        return true;
    }

    // Steps over a run of these characters, and says whether there was one.
    bool take_run(std::string_view characters) {
        const std::size_t start = at;
        while (at < text.size() && characters.find(text[at]) != std::string_view::npos) at++;
        return at > start;
    }

    void skip_space() { take_run(" \t\r\n"); }

    bool token(std::string_view word) {
        skip_space();
        return take(word);
    }

    Json value(int depth) {
        if (depth > MAX_DEPTH) throw invalid_request("the JSON is nested too deeply");
        if (token("{")) return object(depth);
        if (token("[")) return array(depth);
        if (token("\"")) return string();
        const std::size_t start = at;
        if (!take("true") && !take("false") && !take("null")) skip_number();
        return Json(Json::Kind::Literal, text.substr(start, at - start));
    }

    Json object(int depth) {
        Json result = Json::object();
        if (token("}")) return result;
        do {
            require(token("\""));
            const std::string key = string();
            require(token(":"));
            result.set(key, value(depth + 1));
        } while (token(","));
        require(token("}"));
        return result;
    }

    Json array(int depth) {
        Json result = Json::array();
        if (token("]")) return result;
        do {
            result.items.push_back(value(depth + 1));
        } while (token(","));
        require(token("]"));
        return result;
    }

    void skip_number() {
        const std::string_view digits = "0123456789";
        take("-");
        require(take("0") || take_run(digits));
        if (take(".")) require(take_run(digits));
        if (take("e") || take("E")) {
            if (!take("+")) take("-");
            require(take_run(digits));
        }
    }

    std::string string() {
        std::string result;
        for (char c = next(); c != '"'; c = next()) {
            require(static_cast<unsigned char>(c) >= 0x20);
            if (c != '\\') result += c;
            else if (take("u")) result += utf8(code_point());
            else result += escaped(next());
        }
        return result;
    }

    char escaped(char letter) const {
        const std::size_t index = std::string_view("\"\\/bfnrt").find(letter);
        require(index != std::string_view::npos);
        return "\"\\/\b\f\n\r\t"[index];
    }

    // A character above U+FFFF is written as two escapes: a high surrogate, then a low one.
    unsigned code_point() {
        const unsigned high = four_hex_digits();
        if (high < 0xD800 || high > 0xDFFF) return high;
        require(high < 0xDC00 && take("\\u"));
        const unsigned low = four_hex_digits();
        require(low >= 0xDC00 && low <= 0xDFFF);
        return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
    }

    unsigned four_hex_digits() {
        const char digits[] = {next(), next(), next(), next()};
        unsigned result = 0;
        require(std::from_chars(digits, digits + 4, result, 16).ptr == digits + 4);
        return result;
    }

    static std::string utf8(unsigned code) {
        const auto byte = [](unsigned bits) { return static_cast<char>(bits); };
        const auto tail = [&](int shift) { return byte(0x80 | ((code >> shift) & 0x3F)); };
        if (code < 0x80) return {byte(code)};
        if (code < 0x800) return {byte(0xC0 | (code >> 6)), tail(0)};
        if (code < 0x10000) return {byte(0xE0 | (code >> 12)), tail(6), tail(0)};
        return {byte(0xF0 | (code >> 18)), tail(12), tail(6), tail(0)};
    }
};

inline std::string write_json_string(const std::string& text) {
    const char* hex = "0123456789abcdef";
    std::string out = "\"";
    for (char c : text) {
        if (c == '"' || c == '\\') out += {'\\', c};
        else if (static_cast<unsigned char>(c) < 0x20) out += {'\\', 'u', '0', '0', hex[c / 16], hex[c % 16]};
        else out += c;
    }
    return out + '"';
}

inline std::string write_json(const Json& value) {
    if (value.kind == Json::Kind::Literal) return value.text;
    if (value.kind == Json::Kind::String) return write_json_string(value.text);
    const bool is_object = value.kind == Json::Kind::Object;
    std::string out;
    for (std::size_t i = 0; i < value.items.size(); i++) {
        if (i > 0) out += ',';
        if (is_object) out += write_json_string(value.keys[i]) + ':';
        out += write_json(value.items[i]);
    }
    return is_object ? '{' + out + '}' : '[' + out + ']';
}
