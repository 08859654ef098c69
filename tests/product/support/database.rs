//! A database file as another program would open it.

use std::path::Path;

use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row, SqliteConnection};
use tokio::runtime::{Builder, Runtime};

pub struct Database {
    connection: Option<SqliteConnection>,
    runtime: Runtime,
}

impl Database {
    pub fn open(path: &Path) -> Self {
        Self::with(SqliteConnectOptions::new().filename(path).create_if_missing(true))
    }

    /// In the middle of a read, as a backup is. Until it is dropped, later writes stay in the log.
    pub fn reading(path: &Path) -> Self {
        let mut reader = Self::with(SqliteConnectOptions::new().filename(path).read_only(true));
        reader.run("BEGIN; SELECT count(*) FROM games");
        reader
    }

    fn with(options: SqliteConnectOptions) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        Self { connection: Some(runtime.block_on(options.connect()).unwrap()), runtime }
    }

    pub fn run(&mut self, sql: &str) -> Vec<SqliteRow> {
        let query = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(self.connection.as_mut().unwrap());
        self.runtime.block_on(query).unwrap()
    }

    pub fn number(&mut self, sql: &str) -> i64 {
        self.run(sql)[0].get(0)
    }

    /// As the `sqlite3` shell prints them: `|` between columns, and nothing for NULL.
    pub fn rows(&mut self, sql: &str) -> Vec<String> {
        let print = |row: &SqliteRow| {
            let column = |index| row.get_unchecked::<Option<String>, _>(index).unwrap_or_default();
            Vec::from_iter((0..row.len()).map(column)).join("|")
        };
        self.run(sql).iter().map(print).collect()
    }

    /// Some columns of the game at `path`.
    #[track_caller]
    pub fn game(&mut self, path: &str, columns: &str) -> String {
        let id = path.rsplit('/').next().unwrap().replace('-', "");
        self.rows(&format!("SELECT {columns} FROM games WHERE id = x'{id}'")).pop().expect(path)
    }

    /// Each is `opponent|name|opponent's name|won|lost`.
    pub fn scores(&mut self) -> Vec<String> {
        self.rows(
            "SELECT opponent, owner_name, opponent_name, won, lost FROM scores ORDER BY player, 1, 2, 3",
        )
    }

    pub fn assert_sound(&mut self) {
        assert_eq!(self.run("PRAGMA integrity_check")[0].get::<&str, _>(0), "ok");
        let counted = "SELECT player, opponent, owner_name, opponent_name, sum(winner = 'me'),
                              sum(winner = 'opponent')
                       FROM games WHERE winner IS NOT NULL AND scored GROUP BY 1, 2, 3, 4";
        let kept = "SELECT * FROM scores";
        for (all, less) in [(counted, kept), (kept, counted)] {
            assert_eq!(self.number(&format!("SELECT count(*) FROM ({all} EXCEPT {less})")), 0);
        }
    }

    /// Moves every stored time back by this many microseconds, which to the server is its clock
    /// moving on.
    pub fn move_clock(&mut self, by: i64) {
        self.run(&format!(
            "UPDATE games SET played_at = played_at - {by};
             UPDATE progress SET played_at = played_at - {by};
             UPDATE climbs SET played_at = played_at - {by};
             UPDATE clock SET read_at = read_at - {by}, steady_since = max(steady_since, 0) - {by}"
        ));
    }

    /// Copies the only game until there are `total`, each played a little before the last.
    pub fn multiply_game(&mut self, total: u32) {
        let columns =
            "SELECT name FROM pragma_table_info('games') WHERE name NOT IN ('id', 'played_at')";
        let columns = self.rows(columns).join(", ");
        self.run(&format!(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {total})
             INSERT INTO games (id, played_at, {columns})
             SELECT randomblob(16), played_at - i / 3, {columns} FROM n, (SELECT * FROM games LIMIT 1)"
        ));
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.connection.take().unwrap().close());
    }
}
