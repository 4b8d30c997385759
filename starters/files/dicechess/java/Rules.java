import java.util.List;
import java.util.OptionalLong;

/**
 * The rules of Dice Chess: the only file that you need to edit. See Position and Move for their fields.
 * Standard output carries the answers, so print your own messages to System.err.
 */
final class Rules {
    static final String NAME = "my-port";

    /**
     * The ops that are checked. Add "turn_paths" once turnPaths() is written,
     * then "turn_states" and "play_turn" once playTurn() is too.
     */
    static final List<String> OPS = List.of("parse", "choose");

    /**
     * Every legal turn with the position's dice, in any order; none if the mover must pass.
     * Specification, sections 3 and 4.
     */
    static List<List<Move>> turnPaths(Position position) {
        return List.of(); // TODO
    }

    /**
     * The position after a legal turn, or after a pass if the path is empty, and whether a king was captured.
     * The position is your own copy. Specification, section 3, and "Who ends the turn" in section 4.
     */
    static TurnResult playTurn(Position position, List<Move> path) {
        return new TurnResult(position, false); // TODO
    }

    /**
     * The turn to play in a match: one of the legal ones, of which there is at least one.
     * timeLeftMs is for the rest of the game, and empty if there is no limit. Specification, section 10.
     */
    static List<Move> choose(Position position, List<List<Move>> paths, OptionalLong timeLeftMs, long seed) {
        return paths.get((int) (seed % paths.size()));
    }
}
