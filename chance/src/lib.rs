//! The weighted chance node of an exact expectimax search, with windows, budgets and deadlines.
