//! The WASM exports: one buffer carries a request in and its answer out.
#![allow(unsafe_code, reason = "imports and unmangled exports count as unsafe")]

use std::cell::RefCell;

use crate::protocol;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The host's clock, in milliseconds.
    safe fn now() -> f64;
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its answer, and returns the answer's length.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer =
            protocol::answer(str::from_utf8(buffer).unwrap_or_default(), &|| now()).into_bytes();
        buffer.len()
    })
}
