import java.util.List;

/** What is known of a game. Action i led from position i to position i + 1. */
record Game(List<Position> positions, List<Action> actions) {
    /** The position after the last action. */
    Position current() {
        return positions.get(positions.size() - 1);
    }
}
