/**
 * A move between two squares, numbered as in Position, or a flip if from == to (specification, section 3).
 * Once a flip is played, revealed is the piece that it showed; otherwise it is 0.
 */
record Action(int from, int to, char revealed) {
    Action(int from, int to) {
        this(from, to, (char) 0);
    }

    /** A recorded action, such as a1b1 or c3=G, whether or not it is legal; null for any other word. */
    static Action read(Position position, String word) {
        if (word.length() != 4) return null;
        int from = readSquare(position, word.charAt(0), word.charAt(1));
        int to = readSquare(position, word.charAt(2), word.charAt(3));
        boolean flip = word.charAt(2) == '=' && Position.colourOf(word.charAt(3)) != 0;
        if (from >= 0 && flip) return new Action(from, from, word.charAt(3));
        if (from >= 0 && to >= 0 && from != to) return new Action(from, to);
        return null;
    }

    /** -1 if the board has no such square. */
    private static int readSquare(Position position, char fileLetter, char rankDigit) {
        int file = fileLetter - 'a';
        int rank = rankDigit - '1';
        if (file < 0 || file >= position.width || rank < 0 || rank >= position.height) return -1;
        return position.width * rank + file;
    }

    /** The action as it is offered: a1b1, or c3c3 for a flip. */
    String write(Position position) {
        return writeSquare(position, from) + writeSquare(position, to);
    }

    private static String writeSquare(Position position, int square) {
        return "" + (char) ('a' + square % position.width) + (square / position.width + 1);
    }
}
