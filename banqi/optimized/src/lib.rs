//! A fast bitboard engine for Banqi (Chinese Dark Chess), with exact search.
