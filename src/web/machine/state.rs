//! The field `state`: a machine and its game so far, as a piece of an address.
//!
//! Its parts are the tokens thrown away from each cup, the player's takes, the latest results, the
//! two counts, the seed, and a check on all of those and on the game. Bookmarks hold it, so it keeps
//! its meaning.

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::game::{Heap, Keyword, Move, Position};
use crate::learning::{Machine, MachineGame, Record, Round, Token};

const CHECK: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn write(round: &Round) -> String {
    let Machine { game, thrown_away, record, seed } = &round.machine;
    let mask = |cup| {
        let thrown = thrown_away.iter().filter(|token| token.cup == cup);
        format!("{:x}", thrown.fold(0_u32, |mask, token| mask | 1 << token.amount))
    };
    let cups = Vec::from_iter(game.cups().map(mask)).join(".");
    let takes = Vec::from_iter(round.moves_to_resume().map(|mv| mv.amount.to_string())).join(".");
    let results = String::from_iter(record.results.iter().map(|&won| if won { 'w' } else { 'l' }));
    let parts = format!("{cups}-{takes}-{results}-{}-{}-{seed:x}", record.games, record.beaten);
    format!("{parts}-{}", check(*game, &parts))
}

/// The machine, and the player's moves. `None` if it is damaged, or is of another game.
pub fn read(game: MachineGame, state: &str) -> Option<(Machine, Vec<Move>)> {
    let (parts, given) = state.rsplit_once('-')?;
    let [cups, takes, results, games, beaten, seed] = Vec::from_iter(parts.split('-'))[..] else {
        return None;
    };
    let mut thrown_away = Vec::new();
    for (cup, mask) in game.cups().zip(cups.split('.')) {
        let mask = u32::from_str_radix(mask, 16).ok()?;
        let amounts = (1..=cup).filter(|amount| mask >> amount & 1 == 1);
        thrown_away.extend(amounts.map(|amount| Token { cup, amount }));
    }
    let results = results.chars().map(|result| result == 'w').collect();
    let record = Record { games: games.parse().ok()?, beaten: beaten.parse().ok()?, results };
    let machine = Machine { game, thrown_away, record, seed: u64::from_str_radix(seed, 16).ok()? };
    let take = |amount: &str| Some(Move { heap: Heap::FIRST, amount: amount.parse().ok()? });
    let moves = takes.split_terminator('.').map(take).collect::<Option<_>>()?;
    (given == check(game, parts) && machine.is_possible()).then_some((machine, moves))
}

fn check(MachineGame { rules, start }: MachineGame, parts: &str) -> String {
    let amounts =
        Vec::from_iter(rules.takes.amounts(Position::MAX_STONES).map(|it| it.to_string()));
    let text = format!("{start} {} {} {parts}", rules.ending.keyword(), amounts.join(","));
    format!("{:08x}", CHECK.checksum(text.as_bytes()))
}
