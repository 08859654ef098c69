//! Flags and variables. The comments on the fields are the text of `--help`.

use std::env;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process;

use clap::error::ErrorKind;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use ipnet::IpNet;
use jiff::tz::TimeZone;
use tracing::level_filters::LevelFilter;

use crate::game::visible_line;
use crate::web::{Catalogue, FooterLink, PublicUrl};

/// Play and learn Nim in any browser. With no command, serves the game and prints its address.
#[derive(Parser)]
#[command(name = "nim-server", version)]
pub struct Config {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Address to listen on; [::] or 0.0.0.0 lets other devices in. With no port here, the PORT
    /// variable gives it, or else 8080
    #[arg(long, env = "NIM_LISTEN", value_name = "ADDR", global = true)]
    #[arg(default_value = "127.0.0.1", value_parser = listen_address)]
    pub listen: SocketAddr,

    /// SQLite file for the games, created and migrated at start
    #[arg(
        long,
        env = "NIM_DATABASE",
        value_name = "FILE",
        global = true,
        default_value = "nim.db"
    )]
    pub database: PathBuf,

    /// The address that players open, sub-path included, such as https://example.org/nim. Set it
    /// behind a proxy
    #[arg(long, env = "NIM_PUBLIC_URL", value_name = "URL", global = true)]
    pub public_url: Option<PublicUrl>,

    /// A proxy whose X-Forwarded-For to believe, such as 172.16.0.0/12. May repeat, or be a list
    /// with commas
    #[arg(long, env = "NIM_TRUSTED_PROXY", value_name = "CIDR")]
    #[arg(value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// The name in the header and the titles of the pages, in place of Nim
    #[arg(long, env = "NIM_SITE_NAME", value_name = "NAME", value_parser = site_name)]
    pub site_name: Option<String>,

    /// A link at the foot of every page, to an http, https or mailto address or a path. May repeat,
    /// or be a list with one on each line
    #[arg(long = "link", env = "NIM_LINK", value_name = "LABEL=URL")]
    #[arg(value_delimiter = '\n', value_parser = FooterLink::parse)]
    pub links: Vec<Option<FooterLink>>,

    /// The language for a browser that asks for none that the server speaks, such as de
    #[arg(long, env = "NIM_LANGUAGE", value_name = "TAG")]
    #[arg(default_value = "en", value_parser = language)]
    pub language: &'static Catalogue,

    /// At whose midnight the daily game and today's puzzle change, such as Europe/Berlin
    #[arg(long, env = "NIM_TIME_ZONE", value_name = "ZONE")]
    #[arg(default_value = "UTC", value_parser = time_zone)]
    pub time_zone: TimeZone,

    /// New games allowed for each client address, with ten times as many answers to puzzles, climbs
    /// and quizzes; 0 turns both limits off
    #[arg(long, env = "NIM_NEW_GAMES_PER_MINUTE", value_name = "N")]
    #[arg(default_value_t = 600, value_parser = rate)]
    pub new_games_per_minute: u32,

    /// Delete players who have not played for this many days [default: never]
    #[arg(long, env = "NIM_FORGET_AFTER_DAYS", value_name = "N")]
    #[arg(value_parser = days)]
    pub forget_after_days: Option<u32>,

    /// What to log on standard error: off, error, warn, info, or debug for every request
    #[arg(long, env = "NIM_LOG", value_name = "LEVEL", default_value = "warn")]
    pub log: LevelFilter,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a checked copy of the database, even while the server runs
    Backup {
        /// Where to write the copy, which must not exist; or - for standard output
        file: PathBuf,
    },
    /// Check a backup and put it in the database's place, keeping what was there. Stop the server
    /// first
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
    },
    /// Exit 0 if the server at --listen answers and can use its database
    Healthcheck,
}

impl Config {
    /// Exits with a message if the arguments are wrong, or ask for help.
    pub fn load() -> Self {
        // Compose files pass an unset variable on as an empty one, which here means unset.
        let command = Self::command().mut_args(|arg| {
            let is_empty =
                arg.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
            if is_empty { arg.env(None) } else { arg }
        });
        let config = command.try_get_matches().and_then(|matches| Self::from_arg_matches(&matches));
        config.unwrap_or_else(|error| {
            if error.kind() != ErrorKind::ValueValidation {
                error.exit();
            }
            // The first paragraph says how to write the value, and the rest only points to --help.
            eprintln!("{}", error.to_string().split("\n\n").next().unwrap_or_default());
            process::exit(error.exit_code())
        })
    }

    /// The names of the variables that look like settings, and are none.
    pub fn unknown_variables() -> Vec<String> {
        let command = Self::command();
        let known = Vec::from_iter(command.get_arguments().filter_map(Arg::get_env));
        (env::vars_os().map(|(name, _)| name))
            .filter(|name| !known.contains(&name.as_os_str()))
            .map(|name| name.display().to_string())
            .filter(|name| name.to_uppercase().starts_with("NIM_"))
            .collect()
    }
}

fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().replacen("localhost", "127.0.0.1", 1);
    if let Ok(address) = text.parse() {
        return Ok(address);
    }
    if let Ok(port) = text.parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let ip: IpAddr = (text.trim_matches(['[', ']']).parse())
        .map_err(|_| "write it as 127.0.0.1:8080, or as [::]:8080 for all addresses")?;
    let port = match env::var("PORT").as_deref().map(str::trim) {
        Ok("") | Err(_) => 8080,
        Ok(port) => {
            port.parse().map_err(|_| format!("PORT is {port:?}, which is not a port number"))?
        }
    };
    Ok((ip, port).into())
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    (text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)))
        .map_err(|_| "write it as an address such as 127.0.0.1, or a range such as 172.16.0.0/12")
}

fn site_name(text: &str) -> Result<String, &'static str> {
    visible_line(text).ok_or("it is blank, so give a name or leave the setting out")
}

fn language(text: &str) -> Result<&'static Catalogue, String> {
    Catalogue::for_tag(text.trim()).ok_or_else(|| {
        let tags = Vec::from_iter(Catalogue::all().iter().map(Catalogue::tag));
        format!("choose one of {}", tags.join(", "))
    })
}

fn time_zone(text: &str) -> Result<TimeZone, &'static str> {
    // The library also answers to Etc/Unknown, which is no zone.
    (TimeZone::get(text.trim()).ok().filter(|zone| !zone.is_unknown()))
        .ok_or("write the name of a time zone, such as Europe/Berlin or America/New_York")
}

fn rate(text: &str) -> Result<u32, &'static str> {
    text.trim().parse().map_err(|_| "write a whole number, such as 1200, or 0 for no limit")
}

fn days(text: &str) -> Result<u32, &'static str> {
    (text.trim().parse().ok().filter(|&days| days > 0))
        .ok_or("write a whole number from 1, such as 365, or leave the setting out for never")
}
