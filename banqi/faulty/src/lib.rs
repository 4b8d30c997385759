//! A Banqi engine with known faults as switches. Internal to the dicechess-oracle binary: no stable API.
