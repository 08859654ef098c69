//! `backup` and `restore`. The file `-` is standard output or input.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::failure::Failure;
use super::output::say;
use crate::store;

const STREAM: &str = "-";

pub async fn backup(database: &Path, file: &Path) -> Result<(), Failure> {
    if file.as_os_str() == STREAM {
        let mut output = unless_terminal(io::stdout())?;
        let mut copy = store::backup_to_stream(database).await?;
        return io::copy(&mut copy, &mut output)
            .and_then(|_| output.flush())
            .map_err(Failure::Output);
    }
    store::backup(database, file).await?;
    say(format_args!("Saved a copy of {} as {}", database.display(), file.display()));
    Ok(())
}

pub async fn restore(database: &Path, file: &Path) -> Result<(), Failure> {
    let restored = if file.as_os_str() == STREAM {
        store::restore_from_stream(database, unless_terminal(io::stdin())?).await?
    } else {
        store::restore(database, file).await?
    };
    let games = if restored.games == 1 { "game" } else { "games" };
    say(format_args!("Restored {} {games} to {}", restored.games, database.display()));
    if let Some(replaced) = restored.replaced {
        say(format_args!("Kept what was there as {}", replaced.display()));
    }
    Ok(())
}

fn unless_terminal<Stream: IsTerminal>(stream: Stream) -> Result<Stream, Failure> {
    if stream.is_terminal() { Err(Failure::Terminal) } else { Ok(stream) }
}
