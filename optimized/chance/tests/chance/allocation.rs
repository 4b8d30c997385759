//! What a node allocates, counted by the allocator of this binary.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use oracle_chance::{ChanceNode, Control, Score, Window};

use crate::node::Fixed;

thread_local! {
    /// For each thread, since other tests run beside this one.
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn only_a_node_of_more_than_64_classes_allocates() {
    for classes in [1, 14, 64, 65, 1000] {
        let weights: Vec<u32> = (1..=classes).collect();
        let order: Vec<usize> = (0..weights.len()).rev().collect();
        let node = ChanceNode::new(&weights).with_order(&order);
        let before = ALLOCATIONS.get();
        let report = node.search(&mut Fixed(0..=9, Score::Exact(2)), Window::FULL, &mut Control::new());
        assert_eq!(ALLOCATIONS.get() > before, classes > 64, "{classes} classes");
        assert_eq!(report.unwrap().score(), Score::Exact((classes * (classes + 1)).into()));
    }
}
