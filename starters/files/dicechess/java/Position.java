import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * A position, and how it is written as a DFEN (specification, section 2).
 * A square is 8 * rank + file, both from 0: a1 is 0, b1 is 1, a2 is 8 and h8 is 63.
 */
final class Position {
    char[] board; // A letter for each square: PNBRQK for White, pnbrqk for Black, '.' if empty.
    boolean whiteToMove;
    String castling = ""; // The rights held, as letters of KQkq in any order; "" for none.
    Set<Integer> targets = new TreeSet<>(); // The en-passant target squares.
    int halfMoveClock = 0;
    long fullMoveNumber = 1;
    String dice = ""; // Letters of PNBRQK in any order, in upper case for both sides; "" for none.

    /** A position that can be changed without changing this one. */
    Position copy() {
        Position copy = new Position();
        copy.board = board.clone();
        copy.whiteToMove = whiteToMove;
        copy.castling = castling;
        copy.targets = new TreeSet<>(targets);
        copy.halfMoveClock = halfMoveClock;
        copy.fullMoveNumber = fullMoveNumber;
        copy.dice = dice;
        return copy;
    }

    /** Throws IllegalArgumentException if the text is not a DFEN. */
    static Position read(String dfen) {
        String[] fields = dfen.replaceFirst("^[ \t\n\f\r]+", "").split("[ \t\n\f\r]+");
        require(fields.length >= 4 && fields.length <= 7, "a DFEN has 4 to 7 fields");
        require(fields[1].matches("[wb]"), "the side must be w or b");
        Position position = new Position();
        position.board = readBoard(fields[0]);
        position.whiteToMove = fields[1].equals("w");
        if (!fields[2].equals("-")) position.castling = readCastling(fields[2]);
        if (!fields[3].equals("-")) position.targets = readTargets(fields[3], position.board);
        if (fields.length > 4) position.halfMoveClock = readNumber(fields[4], 0, 127);
        if (fields.length > 5) position.fullMoveNumber = readNumber(fields[5], 1, Integer.MAX_VALUE);
        if (fields.length > 6 && !fields[6].equals("-")) position.dice = readDice(fields[6]);
        return position;
    }

    private static void require(boolean condition, String message) {
        if (!condition) throw new IllegalArgumentException(message);
    }

    private static char[] readBoard(String text) {
        String[] ranks = text.split("/", -1);
        require(ranks.length == 8, "the board must have 8 ranks");
        String board = "";
        for (String rank : ranks) board = readRank(rank) + board;
        return board.toCharArray();
    }

    private static String readRank(String text) {
        require(text.matches("[PNBRQKpnbrqk1-8]*"), "the board has an unknown character");
        require(!text.matches(".*[1-8][1-8].*"), "the board has two digits in a row");
        String squares = text;
        for (int run = 1; run <= 8; run++) squares = squares.replace("" + run, ".".repeat(run));
        require(squares.length() == 8, "a rank must have 8 squares");
        return squares;
    }

    private static String readCastling(String text) {
        boolean distinct = text.chars().distinct().count() == text.length();
        require(text.matches("[KQkq]+") && distinct, "castling must be distinct letters of KQkq");
        return text;
    }

    private static Set<Integer> readTargets(String text, char[] board) {
        require(text.matches("([a-h][36]){1,16}"), "en passant must be squares of rank 3 or 6, run together");
        Set<Integer> targets = new TreeSet<>();
        for (int i = 0; i < text.length(); i += 2) {
            int square = 8 * (text.charAt(i + 1) - '1') + (text.charAt(i) - 'a');
            boolean hasPawn = square < 32 ? board[square + 8] == 'P' : board[square - 8] == 'p';
            require(hasPawn, "a target has no pawn");
            require(targets.add(square), "a target is repeated");
        }
        return targets;
    }

    private static int readNumber(String text, int least, int most) {
        long value = text.matches("0*[0-9]{1,10}") ? Long.parseLong(text) : -1;
        require(value >= least && value <= most, "a counter must be digits, from " + least + " to " + most);
        return (int) value;
    }

    private static String readDice(String text) {
        require(text.matches("[PNBRQKpnbrqk]{1,3}"), "dice must be 1 to 3 letters of PNBRQK");
        return text.toUpperCase(Locale.ROOT);
    }

    /** The DFEN, in its written form. */
    @Override
    public String toString() {
        String enPassant = "";
        for (int target : new TreeSet<>(targets)) enPassant += squareName(target);
        String text = writeBoard() + (whiteToMove ? " w " : " b ") + orDash(sorted(castling, "KQkq")) + " "
                + orDash(enPassant) + " " + halfMoveClock + " " + fullMoveNumber;
        if (dice.isEmpty()) return text;
        String faces = sorted(dice, "PNBRQK");
        return text + " " + (whiteToMove ? faces : faces.toLowerCase(Locale.ROOT));
    }

    static String squareName(int square) {
        return "" + (char) ('a' + square % 8) + (square / 8 + 1);
    }

    private String writeBoard() {
        String[] ranks = new String[8];
        for (int rank = 0; rank < 8; rank++) ranks[7 - rank] = new String(board, 8 * rank, 8);
        String text = String.join("/", ranks);
        for (int run = 8; run >= 1; run--) text = text.replace(".".repeat(run), "" + run);
        return text;
    }

    private static String sorted(String text, String order) {
        String[] letters = text.split("");
        Arrays.sort(letters, Comparator.comparingInt(order::indexOf));
        return String.join("", letters);
    }

    private static String orDash(String field) {
        return field.isEmpty() ? "-" : field;
    }
}
