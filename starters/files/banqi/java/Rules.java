import java.util.List;
import java.util.OptionalLong;

/**
 * The rules of Banqi: the only file that you need to edit. See Position, Action and Game for their fields.
 * Standard output carries the answers, so print your own messages to System.err.
 */
final class Rules {
    static final String NAME = "my-port";

    /**
     * The ops that are checked. Add "actions", "play" and "outcome" once all three functions are written:
     * each op replays a game, so a function that is still a TODO makes the other two look wrong.
     */
    static final List<String> OPS = List.of("parse", "choose");

    /** The preset that these functions play. Specification, section 4. */
    static final String RULES = "standard";

    /**
     * Every move and flip of the side to move, in any order, whether or not the game has ended.
     * A flip has from == to. Specification, section 3.
     */
    static List<Action> actions(Position position) {
        return List.of(); // TODO
    }

    /**
     * The position after a legal action. A flip carries its piece in action.revealed().
     * The position is your own copy. Specification, section 3.
     */
    static Position play(Position position, Action action) {
        return position; // TODO
    }

    /** Whether the game has ended at game.current(), and how. Change nothing. Specification, section 4. */
    static Outcome outcome(Game game) {
        return Outcome.ONGOING; // TODO
    }

    /**
     * The action to play in a match: one of the legal ones, of which there is at least one.
     * timeLeftMs is for the rest of the game, and empty if there is no limit. Specification, section 8.
     */
    static Action choose(Game game, List<Action> legal, OptionalLong timeLeftMs, long seed) {
        return legal.get((int) (seed % legal.size()));
    }
}
