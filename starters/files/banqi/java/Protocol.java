import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;

/** The greeting and the ops (specification, section 8), answered by asking Rules. */
final class Protocol {
    static Map<String, Object> answer(Map<?, ?> request) throws Refusal {
        String op = Json.stringAt(request, "op");
        if (op.equals("hello")) return hello();
        if (!Rules.OPS.contains(op)) throw new Refusal("unsupported", op + " is not in OPS");
        return switch (op) {
            case "parse" -> Json.object("bfen", positionOf(request).toString());
            case "actions" -> Json.object("actions", writeActions(gameOf(request)));
            case "play" -> Json.object("bfen", gameOf(request).current().toString());
            case "outcome" -> Json.object("outcome", writeOutcome(Rules.outcome(gameOf(request))));
            case "choose" -> choose(request);
            default -> throw new Refusal("unsupported", "Protocol.java does not answer " + op);
        };
    }

    private static Map<String, Object> hello() {
        return Json.object(
                "protocol", 1,
                "game", "banqi",
                "name", Rules.NAME,
                "ops", Rules.OPS,
                "ordered", false,
                "rules", List.of(Rules.RULES),
                "boards", "any");
    }

    private static Map<String, Object> choose(Map<?, ?> request) throws Refusal {
        OptionalLong timeLeftMs = Json.integerAt(request, "time_left_ms", 0);
        long seed = Json.integerAt(request, "seed", 0).orElse(0);
        Game game = gameOf(request);
        List<Action> legal = legalActions(game);
        if (legal.isEmpty()) throw new Refusal("game_over", "the game has ended, or has no action");
        return Json.object("action", Rules.choose(game, legal, timeLeftMs, seed).write(game.current()));
    }

    private static List<Action> legalActions(Game game) {
        return Rules.outcome(game) == Outcome.ONGOING ? Rules.actions(game.current().copy()) : List.of();
    }

    private static List<String> writeActions(Game game) {
        List<String> words = new ArrayList<>();
        for (Action action : legalActions(game)) words.add(action.write(game.current()));
        return words;
    }

    private static String writeOutcome(Outcome outcome) {
        return outcome.name().toLowerCase(Locale.ROOT);
    }

    private static Position positionOf(Map<?, ?> request) throws Refusal {
        try {
            return Position.read(Json.stringAt(request, "bfen"));
        } catch (IllegalArgumentException error) {
            throw new Refusal("invalid_bfen", error.getMessage());
        }
    }

    private static Game gameOf(Map<?, ?> request) throws Refusal {
        String rules = request.containsKey("rules") ? Json.stringAt(request, "rules") : "standard";
        if (!rules.equals(Rules.RULES)) throw Refusal.invalidRequest("rules must be " + Rules.RULES);
        String played = request.containsKey("played") ? Json.stringAt(request, "played") : "";
        Game game = new Game(new ArrayList<>(), new ArrayList<>());
        game.positions().add(positionOf(request));
        if (played.isEmpty()) return game;
        for (String word : played.split(" ", -1)) replay(game, word);
        return game;
    }

    /** Adds one word of `played` to the game. */
    private static void replay(Game game, String word) throws Refusal {
        Position position = game.current();
        Action action = Action.read(position, word);
        if (action == null) throw illegal(word, "is not a recorded action");
        if (Rules.outcome(game) != Outcome.ONGOING) throw illegal(word, "comes after the end of the game");
        if (!isOffered(position, action)) throw illegal(word, "is not a legal action");
        if (action.revealed() != 0 && position.pool.indexOf(action.revealed()) < 0) {
            throw illegal(word, "reveals a piece that is not in the pool");
        }
        game.positions().add(Rules.play(position.copy(), action));
        game.actions().add(action);
    }

    private static boolean isOffered(Position position, Action action) {
        for (Action offered : Rules.actions(position.copy())) {
            if (offered.from() == action.from() && offered.to() == action.to()) return true;
        }
        return false;
    }

    private static Refusal illegal(String word, String why) {
        return new Refusal("illegal_action", "\"" + word + "\" " + why);
    }
}
