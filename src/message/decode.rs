//! From bytes of unknown encoding to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // `decode` lets a byte-order mark overrule the guess.
    guess(bytes).decode(bytes).0
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The format is mostly ASCII, which in UTF-16 has a zero in every other byte.
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if even.max(odd) > bytes.len() / 8 {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
