/**
 * A micro-move between two squares, numbered as in Position. Castling is the king's move, such as e1g1.
 * The promotion is 'q', 'r', 'b' or 'n' for both sides, or 0 for none.
 */
record Move(int from, int to, char promotion) {
    Move(int from, int to) {
        this(from, to, (char) 0);
    }

    /** The move in UCI, such as e2e4 or e7e8q. */
    @Override
    public String toString() {
        String squares = Position.squareName(from) + Position.squareName(to);
        return promotion == 0 ? squares : squares + promotion;
    }
}
