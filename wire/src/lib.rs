//! Lines, greetings, suite files and answers of any game. Internal to the dicechess-oracle binary: no stable API.
