import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** The rules of Dice Chess: the starter's Rules.java, completed. */
final class Rules {
    static final String NAME = "my-port";

    static final List<String> OPS = List.of("parse", "turn_paths", "turn_states", "play_turn", "choose");

    /** A path that cannot go on. */
    private record StoppedPath(List<Move> path, int diceLeft, boolean kingCapture) {}

    static List<List<Move>> turnPaths(Position position) {
        List<StoppedPath> stopped = new ArrayList<>();
        walk(position, List.of(), stopped);
        int fewestLeft = position.dice.length();
        for (StoppedPath each : stopped) fewestLeft = Math.min(fewestLeft, each.diceLeft());
        List<List<Move>> paths = new ArrayList<>();
        for (StoppedPath each : stopped) {
            if (each.kingCapture() || each.diceLeft() == fewestLeft) paths.add(each.path());
        }
        return paths;
    }

    static TurnResult playTurn(Position position, List<Move> path) {
        boolean kingCapture = false;
        for (Move move : path) kingCapture = playMove(position, move);
        position.dice = "";
        if (!kingCapture) endTurn(position);
        return new TurnResult(position, kingCapture);
    }

    /**
     * The turn to play in a match: one of the legal ones, of which there is at least one.
     * timeLeftMs is for the rest of the game, and empty if there is no limit. Specification, section 10.
     */
    static List<Move> choose(Position position, List<List<Move>> paths, OptionalLong timeLeftMs, long seed) {
        return paths.get((int) (seed % paths.size()));
    }

    private static void walk(Position position, List<Move> path, List<StoppedPath> stopped) {
        List<Move> moves = microMoves(position, path);
        if (moves.isEmpty() && !path.isEmpty()) {
            stopped.add(new StoppedPath(path, position.dice.length(), false));
        }
        for (Move move : moves) {
            Position next = position.copy();
            List<Move> longer = new ArrayList<>(path);
            longer.add(move);
            if (playMove(next, move)) stopped.add(new StoppedPath(longer, next.dice.length(), true));
            else walk(next, longer, stopped);
        }
    }

    /** The micro-moves that can be played after this much of a turn. */
    private static List<Move> microMoves(Position position, List<Move> played) {
        List<Move> moves = new ArrayList<>();
        for (int from = 0; from < 64; from++) {
            char piece = position.board[from];
            if (isEnemy(position, piece) || !contains(position.dice, type(piece))) continue;
            boolean unmoved = true;
            for (Move move : played) unmoved = unmoved && move.to() != from;
            if (type(piece) == 'P') addPawnMoves(position, from, unmoved, moves);
            else addPieceMoves(position, from, moves);
        }
        addCastling(position, moves);
        return moves;
    }

    private static void addPawnMoves(Position position, int from, boolean unmoved, List<Move> moves) {
        int ahead = shifted(from, 0, forward(position));
        if (ahead < 0) return;
        if (position.board[ahead] == '.') {
            addPawnMove(position, from, ahead, moves);
            int beyond = shifted(ahead, 0, forward(position));
            boolean atHome = from / 8 == (position.whiteToMove ? 1 : 6);
            if (atHome && position.board[beyond] == '.') moves.add(new Move(from, beyond));
        }
        for (int files : new int[] {1, -1}) {
            int to = shifted(ahead, files, 0);
            if (to < 0) continue;
            // The enemy's targets never grow in a turn, so an unmoved pawn that attacks one is eligible.
            boolean enPassant = unmoved && position.board[to] == '.' && isEnemyTarget(position, to);
            if (enPassant || isEnemy(position, position.board[to])) addPawnMove(position, from, to, moves);
        }
    }

    private static boolean isEnemyTarget(Position position, int square) {
        return position.targets.contains(square) && square / 8 == (position.whiteToMove ? 5 : 2);
    }

    private static void addPawnMove(Position position, int from, int to, List<Move> moves) {
        if ((to / 8 == 0 || to / 8 == 7) && type(position.board[to]) != 'K') {
            for (char promotion : "qrbn".toCharArray()) moves.add(new Move(from, to, promotion));
        } else {
            moves.add(new Move(from, to));
        }
    }

    private static void addPieceMoves(Position position, int from, List<Move> moves) {
        char type = type(position.board[from]);
        for (int files = -2; files <= 2; files++) {
            for (int ranks = -2; ranks <= 2; ranks++) {
                if (!isDirection(type, files, ranks)) continue;
                for (int to = shifted(from, files, ranks); to >= 0; to = shifted(to, files, ranks)) {
                    char there = position.board[to];
                    if (there == '.' || isEnemy(position, there)) moves.add(new Move(from, to));
                    if (there != '.' || type == 'N' || type == 'K') break;
                }
            }
        }
    }

    private static boolean isDirection(char type, int files, int ranks) {
        int distanceSquared = files * files + ranks * ranks;
        if (type == 'N') return distanceSquared == 5;
        return (distanceSquared == 1 && type != 'B') || (distanceSquared == 2 && type != 'R');
    }

    private static void addCastling(Position position, List<Move> moves) {
        if (!contains(position.dice, 'K') || !contains(position.dice, 'R')) return;
        int home = position.whiteToMove ? 4 : 60;
        char king = own(position, 'K');
        char rook = own(position, 'R');
        String rank = new String(position.board, home - 4, 8);
        if (contains(position.castling, king) && rank.endsWith(king + ".." + rook)) {
            moves.add(new Move(home, home + 2));
        }
        if (contains(position.castling, own(position, 'Q')) && rank.startsWith(rook + "..." + king)) {
            moves.add(new Move(home, home - 2));
        }
    }

    /** Plays a micro-move, spends its dice, and says whether it captured a king. */
    private static boolean playMove(Position position, Move move) {
        int from = move.from();
        int to = move.to();
        char piece = position.board[from];
        char victim = position.board[to];
        boolean pawn = type(piece) == 'P';
        if (pawn && victim == '.' && from % 8 != to % 8) lift(position, to - 8 * forward(position), true);
        lift(position, from, false);
        lift(position, to, true);
        position.board[to] = move.promotion() == 0 ? piece : own(position, move.promotion());
        position.dice = without(position.dice, type(piece));
        if (type(piece) == 'K' && Math.abs(to - from) == 2) {
            lift(position, to > from ? from + 3 : from - 4, false);
            position.board[(from + to) / 2] = own(position, 'R');
            position.dice = without(position.dice, 'R');
        }
        if (pawn && Math.abs(to - from) == 16) position.targets.add((from + to) / 2);
        position.halfMoveClock = pawn || victim != '.' ? 0 : Math.min(position.halfMoveClock + 1, 127);
        return type(victim) == 'K';
    }

    /** Empties a square whose piece moves or is captured, and drops the rights and target that go with it. */
    private static void lift(Position position, int square, boolean captured) {
        char piece = position.board[square];
        position.board[square] = '.';
        if (type(piece) == 'K') {
            position.castling = without(without(position.castling, piece), piece == 'K' ? 'Q' : 'q');
        }
        boolean ownCorner = (piece == 'R') == (square < 8);
        if (type(piece) == 'R' && (captured || ownCorner)) {
            position.castling = without(position.castling, cornerRight(square));
        }
        if (piece == 'P' && square / 8 == 3) position.targets.remove(square - 8);
        if (piece == 'p' && square / 8 == 4) position.targets.remove(square + 8);
    }

    private static char cornerRight(int square) {
        return square == 0 ? 'Q' : square == 7 ? 'K' : square == 56 ? 'q' : square == 63 ? 'k' : '-';
    }

    private static void endTurn(Position position) {
        int expiredRank = position.whiteToMove ? 5 : 2;
        position.targets.removeIf(target -> target / 8 == expiredRank);
        if (!position.whiteToMove && position.fullMoveNumber < Integer.MAX_VALUE) position.fullMoveNumber++;
        position.whiteToMove = !position.whiteToMove;
    }

    /** The square that many files and ranks away, or -1 if it is off the board. */
    private static int shifted(int square, int files, int ranks) {
        int file = square % 8 + files;
        int rank = square / 8 + ranks;
        return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? 8 * rank + file : -1;
    }

    private static int forward(Position position) {
        return position.whiteToMove ? 1 : -1;
    }

    private static char type(char piece) {
        return Character.toUpperCase(piece);
    }

    /** The mover's letter for a piece type. */
    private static char own(Position position, char type) {
        return position.whiteToMove ? Character.toUpperCase(type) : Character.toLowerCase(type);
    }

    private static boolean isEnemy(Position position, char piece) {
        return piece != own(position, piece);
    }

    private static boolean contains(String letters, char letter) {
        return letters.indexOf(letter) >= 0;
    }

    private static String without(String letters, char letter) {
        int index = letters.indexOf(letter);
        return index < 0 ? letters : letters.substring(0, index) + letters.substring(index + 1);
    }
}
