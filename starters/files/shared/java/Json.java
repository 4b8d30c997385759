import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes JSON. A value is a Map, List, String, Long, Double, Boolean or null. */
final class Json {
    private static final int MAX_DEPTH = 128; // Keeps deep nesting from overflowing the stack.
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][+-]?[0-9]+)?");

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** An object that keeps its keys in order. The arguments are a key, its value, a key, and so on. */
    static Map<String, Object> object(Object... pairs) {
        Map<String, Object> result = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) result.put((String) pairs[i], pairs[i + 1]);
        return result;
    }

    static String stringAt(Map<?, ?> object, String key) throws Refusal {
        if (object.get(key) instanceof String value) return value;
        throw Refusal.invalidRequest(key + " must be a string");
    }

    /** Empty if the key is absent. */
    static OptionalLong integerAt(Map<?, ?> object, String key, long minimum) throws Refusal {
        if (!object.containsKey(key)) return OptionalLong.empty();
        if (object.get(key) instanceof Long value && value >= minimum) return OptionalLong.of(value);
        throw Refusal.invalidRequest(key + " must be an integer, " + minimum + " or more");
    }

    static String write(Object value) {
        if (value instanceof String string) return writeString(string);
        StringJoiner items = new StringJoiner(",");
        if (value instanceof List<?> list) {
            for (Object item : list) items.add(write(item));
            return "[" + items + "]";
        }
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> items.add(write(key) + ":" + write(item)));
            return "{" + items + "}";
        }
        return String.valueOf(value);
    }

    /** Writes only ASCII, so that the platform's encoding does not matter. */
    private static String writeString(String string) {
        StringBuilder out = new StringBuilder("\"");
        for (char c : string.toCharArray()) {
            if (c == '"' || c == '\\') out.append('\\').append(c);
            else if (c < ' ' || c > '~') out.append("\\u").append(HexFormat.of().toHexDigits(c));
            else out.append(c);
        }
        return out.append('"').toString();
    }

    /** Reads one JSON value, and refuses anything else as invalid_request. */
    static Object read(String text) throws Refusal {
        Json reader = new Json(text);
        Object result = reader.readValue(0);
        reader.skipSpace();
        reader.require(reader.at == text.length());
        return result;
    }

    private void require(boolean condition) throws Refusal {
        if (!condition) throw Refusal.invalidRequest("invalid JSON near offset " + at);
    }

    private char next() throws Refusal {
        require(at < text.length());
        return text.charAt(at++);
    }

    private void skipSpace() {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) at++;
    }

    /** Steps over white space, and then over the word if it comes next. */
    private boolean token(String word) {
        skipSpace();
        if (!text.startsWith(word, at)) return false;
        at += word.length();
        return true;
    }

    private Object readValue(int depth) throws Refusal {
        if (depth > MAX_DEPTH) throw Refusal.invalidRequest("the JSON is nested too deeply");
        if (token("{")) return readObject(depth);
        if (token("[")) return readArray(depth);
        if (token("\"")) return readString();
        if (token("true")) return true;
        if (token("false")) return false;
        if (token("null")) return null;
        return readNumber();
    }

    private Map<String, Object> readObject(int depth) throws Refusal {
        Map<String, Object> result = object();
        if (token("}")) return result;
        do {
            require(token("\""));
            String key = readString();
            require(token(":"));
            result.put(key, readValue(depth + 1));
        } while (token(","));
        require(token("}"));
        return result;
    }

    private List<Object> readArray(int depth) throws Refusal {
        List<Object> result = new ArrayList<>();
        if (token("]")) return result;
        do {
            result.add(readValue(depth + 1));
        } while (token(","));
        require(token("]"));
        return result;
    }

    private Object readNumber() throws Refusal {
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        require(number.lookingAt());
        at = number.end();
        try {
            return Long.valueOf(number.group());
        } catch (NumberFormatException notAnInteger) {
            return Double.valueOf(number.group());
        }
    }

    private String readString() throws Refusal {
        StringBuilder result = new StringBuilder();
        for (char c = next(); c != '"'; c = next()) {
            require(c >= ' ');
            result.append(c == '\\' ? readEscape() : c);
        }
        return result.toString();
    }

    /** Java's strings are UTF-16, so the two escapes of a surrogate pair need no joining. */
    private char readEscape() throws Refusal {
        char letter = next();
        if (letter == 'u') {
            String digits = "" + next() + next() + next() + next();
            require(digits.chars().allMatch(HexFormat::isHexDigit));
            return (char) HexFormat.fromHexDigits(digits);
        }
        int index = "\"\\/bfnrt".indexOf(letter);
        require(index >= 0);
        return "\"\\/\b\f\n\r\t".charAt(index);
    }
}
