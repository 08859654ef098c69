-- What the clock read when idle players were last looked for. A clock that has jumped since makes
-- everyone seem idle, and this is how that is told from a quiet month.
CREATE TABLE clock (
    id           INTEGER PRIMARY KEY CHECK (id = 1),  -- there is at most one row
    read_at      INTEGER NOT NULL,                    -- microseconds since 1970
    steady_since INTEGER NOT NULL                     -- the first reading after the last jump
) STRICT;

-- More of the setup. A set that is only a take limit is stored in `max_take`, so a game has at
-- most one of `max_take` and `takes`.
ALTER TABLE games ADD COLUMN takes   TEXT;                            -- 1,3-5
ALTER TABLE games ADD COLUMN hints   INTEGER NOT NULL DEFAULT 1;      -- 0 if help is off
ALTER TABLE games ADD COLUMN seed    INTEGER;                         -- 64 bits, read as unsigned
ALTER TABLE games ADD COLUMN seating TEXT NOT NULL DEFAULT 'beside';  -- beside, opposite

-- Finds the names last used, however many games against the computer have come since.
CREATE INDEX games_between_people ON games (player, played_at)
    WHERE opponent IN ('local', 'message');

ALTER TABLE games ADD COLUMN daily  INTEGER;  -- for a daily game, its days since 1970
ALTER TABLE games ADD COLUMN puzzle INTEGER;  -- the puzzle that it plays out

-- What a player has done, which outlasts the games that they did it in.
CREATE TABLE progress (
    player    BLOB NOT NULL,
    kind      TEXT NOT NULL,     -- lesson, puzzle, daily
    number    INTEGER NOT NULL,  -- of the lesson, the puzzle or the day
    won       INTEGER,           -- NULL until it is settled, and then it never changes
    game      BLOB,              -- a daily game's first try
    played_at INTEGER NOT NULL,  -- a puzzle's latest try, or when the row was made
    PRIMARY KEY (player, kind, number)
) STRICT, WITHOUT ROWID;

INSERT INTO progress
SELECT player, 'lesson', lesson, 1, NULL, min(played_at) FROM games
WHERE lesson IS NOT NULL AND winner = 'me' GROUP BY player, lesson;

DROP INDEX games_lessons_won;

UPDATE games SET listed = 0 WHERE lesson IS NOT NULL;

-- A lesson is stored by its first move, which may win it.
CREATE TRIGGER win_new_lesson AFTER INSERT ON games
WHEN new.lesson IS NOT NULL AND new.winner = 'me'
BEGIN
    INSERT INTO progress VALUES (new.player, 'lesson', new.lesson, 1, NULL, new.played_at)
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER win_lesson AFTER UPDATE OF winner ON games
WHEN new.lesson IS NOT NULL AND new.winner = 'me'
BEGIN
    INSERT INTO progress VALUES (new.player, 'lesson', new.lesson, 1, NULL, new.played_at)
    ON CONFLICT DO NOTHING;
END;

-- A day's first try begins with the player's first move. It is lost by moving in another try
-- before it is over, or by deleting it.
CREATE TRIGGER play_daily AFTER UPDATE OF moves ON games
WHEN new.daily IS NOT NULL
BEGIN
    INSERT INTO progress
    VALUES (new.player, 'daily', new.daily, new.winner = 'me', new.id, new.played_at)
    ON CONFLICT DO UPDATE SET won = iif(game = new.id, excluded.won, 0) WHERE won IS NULL;
END;

CREATE TRIGGER give_up_daily AFTER DELETE ON games
WHEN old.daily IS NOT NULL
BEGIN
    UPDATE progress SET won = 0
    WHERE (player, kind, number, game) = (old.player, 'daily', old.daily, old.id) AND won IS NULL;
END;

ALTER TABLE games ADD COLUMN resigned TEXT;  -- me, opponent, or NULL

-- A correspondent may be named after the game is over, and its result then goes with the name.
CREATE TRIGGER score_renamed_game AFTER UPDATE OF opponent_name ON games
WHEN new.winner IS NOT NULL AND new.listed AND new.lesson IS NULL
BEGIN
    UPDATE scores SET won = won - (old.winner IS 'me'), lost = lost - (old.winner IS 'opponent')
    WHERE (player, opponent, owner_name, opponent_name)
        = (old.player, old.opponent, old.owner_name, old.opponent_name);
    INSERT INTO scores
    VALUES (new.player, new.opponent, new.owner_name, new.opponent_name,
            new.winner IS 'me', new.winner IS 'opponent')
    ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost;
END;
