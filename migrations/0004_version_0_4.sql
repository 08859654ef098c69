ALTER TABLE games ADD COLUMN counting TEXT NOT NULL DEFAULT 'down';  -- 'up' in a race

-- A player's climb in each course. It holds its boards, so a later version may deal others.
CREATE TABLE climbs (
    player       BLOB NOT NULL,
    course       TEXT NOT NULL,     -- count, win or why
    revision     INTEGER NOT NULL,  -- rises by one with each answer, and with each restart
    height       INTEGER NOT NULL,
    lives        INTEGER NOT NULL,
    earlier_best INTEGER NOT NULL,  -- the best height of the climbs before this one
    board        TEXT NOT NULL,     -- the heaps, the ending and the takes: '5/7 normal 1-3'
    last_board   TEXT,              -- the board that was answered last, if there is one
    last_answer  TEXT,              -- 'trap', or a move such as 'B2'
    played_at    INTEGER NOT NULL,
    PRIMARY KEY (player, course)
) STRICT, WITHOUT ROWID;
