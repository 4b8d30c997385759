//! Rust code that was written against the release still compiles, and does what it did.

use std::process::Command;

/// Compiling these is the test. Unlike cargo-semver-checks, it compares types and follows re-exports.
#[allow(dead_code, clippy::all, reason = "frozen code that is never called")]
mod api {
    macro_rules! implements {
        ($type:ty: $($bounds:tt)+) => {
            const _: () = {
                const fn check<T: $($bounds)+>() {}
                check::<$type>()
            };
        };
    }

    mod fixtures {
        include!("../data/released/api/fixtures.rs");
    }
    mod optimized {
        include!("../data/released/api/optimized.rs");
    }
    mod protocol {
        include!("../data/released/api/protocol.rs");
    }
    mod reference {
        include!("../data/released/api/reference.rs");
    }
}

fn player(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_released-player")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_player_decides_as_it_did() {
    let opening = player(&[]);
    assert!(opening.contains("e4d5 b1c3 f1e2: Exact(-1000001325), may lose the king: true\n"), "{opening}");
    assert!(opening.contains("play: e4d5 b1c3 f1e2 ("), "{opening}");
    assert_eq!(player(&["8/8/8/8/8/8/1k6/K7 w - - 0 1 K"]), "play: a1b2 captures the king\n");
    assert_eq!(player(&["8/8/8/8/8/8/1k6/K7 w - - 0 1 Q"]), "play: pass\n");
}
