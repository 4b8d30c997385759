import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** The rules of Banqi: the starter's Rules.java, completed. */
final class Rules {
    static final String NAME = "my-port";

    static final List<String> OPS = List.of("parse", "actions", "play", "outcome", "choose");

    static final String RULES = "standard";

    private static final String RANKS = "KGMRNCP"; // From the highest.
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; // Files, then ranks.

    static List<Action> actions(Position position) {
        List<Action> found = new ArrayList<>();
        for (int from = 0; from < position.board.length; from++) {
            if (position.board[from] == 'X') found.add(new Action(from, from));
            if (Position.colourOf(position.board[from]) != position.side) continue;
            for (int[] direction : DIRECTIONS) addMoves(position, from, direction, found);
        }
        return found;
    }

    static Position play(Position position, Action action) {
        boolean capture = Position.colourOf(position.board[action.to()]) != 0;
        if (action.from() == action.to()) {
            position.board[action.to()] = action.revealed();
            position.pool = position.pool.replaceFirst(String.valueOf(action.revealed()), "");
            if (position.side == '-') position.side = Position.colourOf(action.revealed());
        } else {
            position.board[action.to()] = position.board[action.from()];
            position.board[action.from()] = '.';
        }
        position.side = opponent(position.side);
        position.clock = capture ? 0 : Math.min(position.clock + 1, 9999);
        position.ply = Math.min(position.ply + 1, 9999);
        return position;
    }

    static Outcome outcome(Game game) {
        Position position = game.current();
        if (position.ply >= 512) return Outcome.DRAW;
        if (actions(position).isEmpty()) return position.side == 'r' ? Outcome.BLACK : Outcome.RED;
        return position.clock >= 60 ? Outcome.DRAW : Outcome.ONGOING;
    }

    /**
     * The action to play in a match: one of the legal ones, of which there is at least one.
     * timeLeftMs is for the rest of the game, and empty if there is no limit. Specification, section 8.
     */
    static Action choose(Game game, List<Action> legal, OptionalLong timeLeftMs, long seed) {
        return legal.get((int) (seed % legal.size()));
    }

    private static void addMoves(Position position, int from, int[] direction, List<Action> found) {
        char attacker = Character.toUpperCase(position.board[from]);
        int step = neighbour(position, from, direction);
        if (step < 0) return;
        char there = Character.toUpperCase(position.board[step]);
        if (there == '.' || (holdsEnemy(position, step) && capturesByStep(attacker, there))) {
            found.add(new Action(from, step));
        }
        if (attacker != 'C') return;
        int screen = nextOccupied(position, from, direction);
        int target = screen < 0 ? -1 : nextOccupied(position, screen, direction);
        if (target >= 0 && holdsEnemy(position, target)) found.add(new Action(from, target));
    }

    private static boolean capturesByStep(char attacker, char victim) {
        if (attacker == 'C' || (attacker == 'K' && victim == 'P')) return false;
        return RANKS.indexOf(attacker) <= RANKS.indexOf(victim) || (attacker == 'P' && victim == 'K');
    }

    /** The next square in a direction, or -1 if it is off the board. */
    private static int neighbour(Position position, int square, int[] direction) {
        int file = square % position.width + direction[0];
        int rank = square / position.width + direction[1];
        if (file < 0 || file >= position.width || rank < 0 || rank >= position.height) return -1;
        return position.width * rank + file;
    }

    /** The next occupied square in a direction, or -1. */
    private static int nextOccupied(Position position, int square, int[] direction) {
        do {
            square = neighbour(position, square, direction);
        } while (square >= 0 && position.board[square] == '.');
        return square;
    }

    private static boolean holdsEnemy(Position position, int square) {
        return Position.colourOf(position.board[square]) == opponent(position.side);
    }

    private static char opponent(char colour) {
        return colour == 'r' ? 'b' : 'r';
    }
}
