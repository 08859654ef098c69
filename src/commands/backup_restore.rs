//! `backup` and `restore`. The file `-` is standard output or input.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::error::CommandError;
use super::output::say;
use crate::store::{self, Replaced};

const STREAM: &str = "-";

pub async fn backup(database: &Path, file: &Path) -> Result<(), CommandError> {
    if file.as_os_str() == STREAM {
        let mut output = unless_terminal(io::stdout())?;
        let mut copy = store::backup_to_stream(database).await?;
        return io::copy(&mut copy, &mut output)
            .and_then(|_| output.flush())
            .map_err(CommandError::Output);
    }
    store::backup(database, file).await?;
    say(format_args!("Saved a copy of {} as {}", database.display(), file.display()));
    Ok(())
}

pub async fn restore(database: &Path, file: &Path) -> Result<(), CommandError> {
    let restored = if file.as_os_str() == STREAM {
        store::restore_from_stream(database, unless_terminal(io::stdin())?).await?
    } else {
        store::restore(database, file).await?
    };
    let games = if restored.games == 1 { "game" } else { "games" };
    say(format_args!("Restored {} {games} to {}", restored.games, restored.database.display()));
    match restored.replaced {
        Replaced::Whole(kept) => say(format_args!("Kept what was there as {}", kept.display())),
        Replaced::NotWhole(files) => say(format_args!(
            "What was there is damaged, or its disk is full, so it could not be made into one whole \
             file. Kept it as {}",
            listed(&files)
        )),
        Replaced::SideFiles(files) => say(format_args!(
            "Only a log was there, now kept as {}. It has the latest changes to the database that \
             was taken away: to use them, give it that file's name and keep its own ending",
            listed(&files)
        )),
        Replaced::Nothing => say(format_args!(
            "No database was there before. If the server's is elsewhere, name it with --database"
        )),
    }
    Ok(())
}

fn listed(files: &[PathBuf]) -> String {
    Vec::from_iter(files.iter().map(|file| file.to_string_lossy())).join(" and ")
}

fn unless_terminal<Stream: IsTerminal>(stream: Stream) -> Result<Stream, CommandError> {
    if stream.is_terminal() { Err(CommandError::Terminal) } else { Ok(stream) }
}
