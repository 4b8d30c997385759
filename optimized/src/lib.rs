//! Dice Chess rules.
