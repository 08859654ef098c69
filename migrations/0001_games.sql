CREATE TABLE games (
    id            BLOB NOT NULL PRIMARY KEY,
    player        BLOB NOT NULL,     -- the UUID in the owner's cookie

    -- The setup, which never changes.
    heaps         TEXT NOT NULL,     -- 3/4/5
    ending        TEXT NOT NULL,     -- normal, misere
    max_take      INTEGER,
    opponent      TEXT NOT NULL,     -- easy, medium, optimal, local, message
    starter       TEXT NOT NULL,     -- me, opponent
    owner_name    TEXT NOT NULL,     -- empty for none
    opponent_name TEXT NOT NULL,
    dealt         INTEGER NOT NULL,  -- 1 if the heaps were random
    lesson        INTEGER,

    moves         TEXT NOT NULL,     -- B2 A1 C3
    played        INTEGER NOT NULL,  -- the moves past this many were undone
    revision      INTEGER NOT NULL,  -- rises by one with each change
    last_change   TEXT NOT NULL,     -- tells a double click from a stale form
    played_at     INTEGER NOT NULL,  -- microseconds since 1970

    -- These follow from the columns above. They are here to be queried.
    listed        INTEGER NOT NULL,
    mover         TEXT NOT NULL,     -- me, opponent
    winner        TEXT               -- me, opponent, or NULL while the game goes on
) STRICT, WITHOUT ROWID;

-- A query for all of a player's games by time says `listed IN (0, 1)`, so as to use this too.
CREATE INDEX games_by_player ON games (player, listed, played_at);

CREATE INDEX games_awaiting_owner ON games (player, played_at)
    WHERE opponent = 'message' AND mover = 'me' AND winner IS NULL;

CREATE INDEX games_lessons_won ON games (player, lesson)
    WHERE lesson IS NOT NULL AND winner = 'me';

-- The listed games that are over, lessons aside, by opponent. The triggers below keep it equal to
-- that count, so that showing the score does not read every game of a player.
CREATE TABLE scores (
    player        BLOB NOT NULL,
    opponent      TEXT NOT NULL,
    owner_name    TEXT NOT NULL,
    opponent_name TEXT NOT NULL,
    won           INTEGER NOT NULL,
    lost          INTEGER NOT NULL,
    PRIMARY KEY (player, opponent, owner_name, opponent_name)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER score_new_game AFTER INSERT ON games
WHEN new.winner IS NOT NULL AND new.listed AND new.lesson IS NULL
BEGIN
    INSERT INTO scores
    VALUES (new.player, new.opponent, new.owner_name, new.opponent_name,
            new.winner IS 'me', new.winner IS 'opponent')
    ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost;
END;

CREATE TRIGGER score_changed_game AFTER UPDATE OF winner ON games
WHEN new.winner IS NOT old.winner AND new.listed AND new.lesson IS NULL
BEGIN
    INSERT INTO scores
    VALUES (new.player, new.opponent, new.owner_name, new.opponent_name,
            (new.winner IS 'me') - (old.winner IS 'me'),
            (new.winner IS 'opponent') - (old.winner IS 'opponent'))
    ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost;
END;

CREATE TRIGGER score_deleted_game AFTER DELETE ON games
WHEN old.winner IS NOT NULL AND old.listed AND old.lesson IS NULL
BEGIN
    UPDATE scores SET won = won - (old.winner IS 'me'), lost = lost - (old.winner IS 'opponent')
    WHERE (player, opponent, owner_name, opponent_name)
        = (old.player, old.opponent, old.owner_name, old.opponent_name);
END;

-- No name outlives the games that it was in.
CREATE TRIGGER drop_empty_score AFTER UPDATE ON scores
WHEN new.won = 0 AND new.lost = 0
BEGIN
    DELETE FROM scores
    WHERE (player, opponent, owner_name, opponent_name)
        = (new.player, new.opponent, new.owner_name, new.opponent_name);
END;
