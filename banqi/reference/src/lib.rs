//! The Banqi specification as plain code: slow, dependency-free and written to be read and ported.
