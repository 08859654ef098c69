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
