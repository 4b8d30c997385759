import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** The greeting and the ops (specification, section 10), answered by asking Rules. */
final class Protocol {
    static Map<String, Object> answer(Map<?, ?> request) throws Refusal {
        String op = Json.stringAt(request, "op");
        if (op.equals("hello")) return hello();
        if (!Rules.OPS.contains(op)) throw new Refusal("unsupported", op + " is not in OPS");
        return switch (op) {
            case "parse" -> Json.object("dfen", positionOf(request).toString());
            case "turn_paths" -> turnPaths(request);
            case "turn_states" -> turnStates(request);
            case "play_turn" -> playTurn(request);
            case "choose" -> choose(request);
            default -> throw new Refusal("unsupported", "Protocol.java does not answer " + op);
        };
    }

    private static Map<String, Object> hello() {
        return Json.object(
                "protocol", 1,
                "name", Rules.NAME,
                "ops", Rules.OPS,
                "ordered", false,
                "budgets", false);
    }

    private static Map<String, Object> turnPaths(Map<?, ?> request) throws Refusal {
        List<String> paths = new ArrayList<>();
        for (List<Move> path : Rules.turnPaths(positionOf(request))) paths.add(writePath(path));
        return Json.object("paths", paths);
    }

    private static Map<String, Object> turnStates(Map<?, ?> request) throws Refusal {
        long stopAfter = Json.integerAt(request, "stop_after", 1).orElse(Long.MAX_VALUE);
        Position position = positionOf(request);
        List<List<Move>> paths = Rules.turnPaths(position.copy());
        List<Object> turns = new ArrayList<>();
        for (List<Move> path : paths) {
            if (turns.size() == stopAfter) break;
            Map<String, Object> turn = Json.object("path", writePath(path));
            turn.putAll(describeTurn(position, path));
            turns.add(turn);
        }
        return Json.object("turns", turns, "total", paths.size(), "stopped_early", stopAfter <= paths.size());
    }

    private static Map<String, Object> playTurn(Map<?, ?> request) throws Refusal {
        String wanted = Json.stringAt(request, "path");
        Position position = positionOf(request);
        List<List<Move>> paths = Rules.turnPaths(position.copy());
        if (paths.isEmpty()) paths = List.of(List.of()); // A pass is legal only when no turn is.
        for (List<Move> path : paths) {
            if (writePath(path).equals(wanted)) return describeTurn(position, path);
        }
        throw new Refusal("illegal_turn", "\"" + wanted + "\" is not a legal turn");
    }

    private static Map<String, Object> choose(Map<?, ?> request) throws Refusal {
        OptionalLong timeLeftMs = Json.integerAt(request, "time_left_ms", 0);
        long seed = Json.integerAt(request, "seed", 0).orElse(0);
        Position position = positionOf(request);
        List<List<Move>> paths = Rules.turnPaths(position.copy());
        List<Move> path = paths.isEmpty() ? List.of() : Rules.choose(position, paths, timeLeftMs, seed);
        return Json.object("path", writePath(path));
    }

    private static Map<String, Object> describeTurn(Position position, List<Move> path) {
        TurnResult result = Rules.playTurn(position.copy(), path);
        return Json.object("dfen", result.position().toString(), "king_capture", result.kingCapture());
    }

    private static Position positionOf(Map<?, ?> request) throws Refusal {
        try {
            return Position.read(Json.stringAt(request, "dfen"));
        } catch (IllegalArgumentException error) {
            throw new Refusal("invalid_dfen", error.getMessage());
        }
    }

    private static String writePath(List<Move> path) {
        StringJoiner text = new StringJoiner(" ");
        for (Move move : path) text.add(move.toString());
        return text.toString();
    }
}
