//! A number of 35 bits as eight characters that a child can copy from a screen.
//!
//! They are Crockford's base 32, in which O is read as 0, and I and L as 1. The last is a check,
//! which fails for any one wrong character, and for any two that have changed places.

use base32::Alphabet::Crockford;
use crc::{CRC_5_EPC_C1G2, Crc};

use crate::game::typed;
use crate::web::urls::CODE_LENGTH;

const CHECK: Crc<u8> = Crc::<u8>::new(&CRC_5_EPC_C1G2);
const CHECK_BITS: u32 = 5;

/// Without it a small number would begin with a run of zeros, which is hard to count.
const MASK: u64 = 0x4_cf42_746f;

pub fn write(number: u64) -> String {
    let [_, _, _, bytes @ ..] = checked(number ^ MASK).to_be_bytes();
    base32::encode(Crockford, &bytes)
}

/// Spaces and marks are passed over. No code has a U, so that is read as the V that it looks like.
pub fn read(typed: &str) -> Option<u64> {
    let mut code = typed::in_ascii(typed).replace(['U', 'u'], "V");
    code.retain(char::is_alphanumeric);
    if code.len() != CODE_LENGTH {
        return None;
    }
    let bytes = base32::decode(Crockford, &code)?;
    let bits = bytes.into_iter().fold(0, |bits, byte| bits << 8 | u64::from(byte));
    let masked = bits >> CHECK_BITS;
    (checked(masked) == bits).then_some(masked ^ MASK)
}

/// The number, followed by its check.
fn checked(number: u64) -> u64 {
    number << CHECK_BITS | u64::from(CHECK.checksum(&number.to_be_bytes()))
}
