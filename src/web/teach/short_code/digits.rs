//! A number whose digits each have a base of their own. They are read in the order written.

pub struct Digits {
    number: u64,
    /// What the next digit to be pushed is worth.
    place: u64,
}

impl Digits {
    pub fn of(number: u64) -> Self {
        Self { number, place: 1 }
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    /// `None` if the digit is too large for its base.
    pub fn push(&mut self, digit: usize, base: usize) -> Option<()> {
        self.number += digit as u64 * self.place;
        self.place *= base as u64;
        (digit < base).then_some(())
    }

    pub fn pop(&mut self, base: usize) -> usize {
        let digit = self.number % base as u64;
        self.number /= base as u64;
        digit as usize
    }

    /// `None` if the value is not listed.
    pub fn push_one_of<T: PartialEq>(&mut self, list: &[T], value: T) -> Option<()> {
        self.push(list.iter().position(|listed| *listed == value)?, list.len())
    }

    pub fn pop_one_of<T: Copy>(&mut self, list: &[T]) -> Option<T> {
        list.get(self.pop(list.len())).copied()
    }
}
