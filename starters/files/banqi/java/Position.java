import java.util.Arrays;
import java.util.Comparator;

/**
 * A position, and how it is written as a BFEN (specification, section 2).
 * A square is width * rank + file, both from 0: a1 is 0, b1 is 1 and a2 is width.
 */
final class Position {
    int width;
    int height;
    char[] board; // A letter for each square: upper case red, lower case black, 'X' a tile, '.' empty.
    char side; // 'r' or 'b' to move; '-' while colours are undecided.
    String pool = ""; // The pieces still face down, in any order; "" for none.
    int clock;
    int ply;

    /** A position that can be changed without changing this one. */
    Position copy() {
        Position copy = new Position();
        copy.width = width;
        copy.height = height;
        copy.board = board.clone();
        copy.side = side;
        copy.pool = pool;
        copy.clock = clock;
        copy.ply = ply;
        return copy;
    }

    /** 'r' or 'b' for a piece; 0 for anything else, such as a tile or an empty square. */
    static char colourOf(char piece) {
        if ("KGMRNCP".indexOf(piece) >= 0) return 'r';
        if ("kgmrncp".indexOf(piece) >= 0) return 'b';
        return 0;
    }

    /** Throws IllegalArgumentException if the text is not a BFEN. */
    static Position read(String bfen) {
        String[] fields = bfen.replaceFirst("^[ \t\n\f\r]+", "").split("[ \t\n\f\r]+");
        require(fields.length >= 3 && fields.length <= 5, "a BFEN has 3 to 5 fields");
        require(fields[1].matches("[rb-]"), "the side must be r, b or -");
        require(fields[2].matches("-|[KGMRNCPkgmrncp]+"), "the pool has an unknown character");
        Position position = new Position();
        position.readBoard(fields[0]);
        position.side = fields[1].charAt(0);
        if (!fields[2].equals("-")) position.pool = fields[2];
        if (fields.length > 3) position.clock = readCounter(fields[3]);
        if (fields.length > 4) position.ply = readCounter(fields[4]);
        position.checkPieces();
        return position;
    }

    private static void require(boolean condition, String message) {
        if (!condition) throw new IllegalArgumentException(message);
    }

    private void readBoard(String text) {
        String[] ranks = text.split("/", -1);
        width = readRank(ranks[0]).length();
        height = ranks.length;
        require(height <= 8, "the board has more than 8 ranks");
        String squares = "";
        for (String rank : ranks) {
            String row = readRank(rank);
            require(row.length() == width, "the ranks differ in width");
            squares = row + squares;
        }
        require(squares.length() >= 2 && squares.length() <= 32, "the board must have 2 to 32 squares");
        board = squares.toCharArray();
    }

    private static String readRank(String text) {
        require(text.matches("[KGMRNCPkgmrncpX1-8]*"), "the board has an unknown character");
        require(!text.matches(".*[1-8][1-8].*"), "the board has two digits in a row");
        String squares = text;
        for (int run = 1; run <= 8; run++) squares = squares.replace("" + run, ".".repeat(run));
        require(!squares.isEmpty() && squares.length() <= 8, "a rank must have 1 to 8 squares");
        return squares;
    }

    private static int readCounter(String text) {
        require(text.matches("0*[0-9]{1,4}"), "a counter must be digits, from 0 to 9999");
        return Integer.parseInt(text);
    }

    private void checkPieces() {
        int tiles = 0;
        int red = 0;
        int black = 0;
        for (char piece : (new String(board) + pool).toCharArray()) {
            if (piece == 'X') tiles++;
            if (colourOf(piece) == 'r') red++;
            if (colourOf(piece) == 'b') black++;
        }
        require(pool.length() == tiles, "the pool must have one piece for each tile");
        require(red <= 16 && black <= 16, "a colour has more than 16 pieces");
        boolean onlyTiles = tiles > 0 && red + black == tiles;
        require(side != '-' || onlyTiles, "the side - needs a tile and no face-up piece");
    }

    /** The BFEN, in its written form. */
    @Override
    public String toString() {
        return writeBoard() + " " + side + " " + writePool() + " " + clock + " " + ply;
    }

    private String writeBoard() {
        String[] ranks = new String[height];
        for (int rank = 0; rank < height; rank++) {
            ranks[height - 1 - rank] = new String(board, width * rank, width);
        }
        String text = String.join("/", ranks);
        for (int run = 8; run >= 1; run--) text = text.replace(".".repeat(run), "" + run);
        return text;
    }

    private String writePool() {
        String[] letters = pool.split("");
        Arrays.sort(letters, Comparator.comparingInt("KGMRNCPkgmrncp"::indexOf));
        return pool.isEmpty() ? "-" : String.join("", letters);
    }
}
