/** How a game stands. A colour is the winner. */
enum Outcome { ONGOING, DRAW, RED, BLACK }
