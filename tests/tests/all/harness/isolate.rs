//! Finding the earlier requests that spoil one.

use oracle_harness::isolate::fewest;

#[test]
fn the_culprits_are_found_among_thousands() {
    let items: Vec<u32> = (0..9000).collect();
    for culprits in [vec![0], vec![8999], vec![4321], vec![8800, 8990]] {
        assert_eq!(fewest(&items, |some| culprits.iter().all(|one| some.contains(one))), Some(culprits));
    }
    assert_eq!(fewest(&items, |_| false), None);
}
