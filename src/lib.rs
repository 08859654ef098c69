mod game;
mod strategy;
#[cfg(test)]
mod testing;
