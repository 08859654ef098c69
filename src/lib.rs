mod game;
mod message;
mod strategy;
#[cfg(test)]
mod testing;
