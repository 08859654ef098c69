//! Standard output.

use std::fmt::Arguments;
use std::io::{self, Write};

/// Unlike `println!`, does not panic when nobody reads the output.
pub fn say(line: Arguments) {
    let _ = writeln!(io::stdout(), "{line}");
}
