/** What a turn leads to. */
record TurnResult(Position position, boolean kingCapture) {}
