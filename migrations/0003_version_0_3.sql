-- The server decides what wins a lesson, what happens to a daily try and what is scored, and stores
-- what it decided. The triggers that are left only keep `scores` equal to a count of the games.
DROP TRIGGER win_new_lesson;
DROP TRIGGER win_lesson;
DROP TRIGGER play_daily;
DROP TRIGGER give_up_daily;
DROP TRIGGER score_new_game;
DROP TRIGGER score_changed_game;
DROP TRIGGER score_renamed_game;
DROP TRIGGER score_deleted_game;

-- The kind of game, with `dealt`, `lesson`, `daily` and `puzzle`. None of these ever changes.
ALTER TABLE games ADD COLUMN scored       INTEGER NOT NULL DEFAULT 0;  -- 1 if its result counts
ALTER TABLE games ADD COLUMN first_try    INTEGER NOT NULL DEFAULT 0;  -- 0 for daily practice
ALTER TABLE games ADD COLUMN joined       INTEGER NOT NULL DEFAULT 0;  -- 1 if made from a message
ALTER TABLE games ADD COLUMN asks_starter INTEGER NOT NULL DEFAULT 0;  -- 1 if it was left open
ALTER TABLE games ADD COLUMN chosen_at    INTEGER;  -- when it was set up on New game, if it was

-- These are made while they are empty, since SQLite would sort their rows in memory.
CREATE UNIQUE INDEX games_first_try ON games (player, daily) WHERE first_try;
CREATE INDEX games_chosen ON games (player, chosen_at) WHERE chosen_at IS NOT NULL;
CREATE INDEX games_chosen_between_people ON games (player, chosen_at)
    WHERE chosen_at IS NOT NULL AND opponent IN ('local', 'message');

-- More about a daily game's first try.
ALTER TABLE progress ADD COLUMN on_time INTEGER NOT NULL DEFAULT 0;  -- 1 if begun on its day
ALTER TABLE progress ADD COLUMN gave_up INTEGER NOT NULL DEFAULT 0;  -- 1 if lost without playing on

-- Where a player is among the puzzles of each level and ending.
CREATE TABLE puzzle_places (
    player  BLOB NOT NULL,
    series  INTEGER NOT NULL,  -- the puzzle's number modulo 6
    puzzle  INTEGER NOT NULL,
    is_past INTEGER NOT NULL,  -- 1 if the place is the puzzle after this one
    PRIMARY KEY (player, series)
) STRICT, WITHOUT ROWID;

-- What format 2 worked out each time is now stored. With `OR FAIL`, SQLite does not keep a copy in
-- memory of every page that a statement changes. The migration is one transaction all the same.
INSERT OR FAIL INTO puzzle_places
SELECT player, number % 6, number, won IS NOT NULL FROM (
    SELECT player, number, won, max(played_at) FROM progress
    WHERE kind = 'puzzle' GROUP BY player, number % 6);

-- A try that is lost, in a game that the computer has not won, was forfeited by a second try.
UPDATE OR FAIL progress
SET on_time = played_at / 86400000000 = number,
    gave_up = won IS 0 AND game IN (SELECT id FROM games WHERE id = game AND winner IS NOT 'opponent')
WHERE kind = 'daily' AND game IS NOT NULL;

UPDATE OR FAIL games SET first_try = 1, scored = 1
WHERE daily IS NOT NULL AND id = (
    SELECT game FROM progress
    WHERE (progress.player, kind, number) = (games.player, 'daily', daily) AND NOT gave_up);

-- A result that is in the score stays there, whatever kind of game it was.
UPDATE OR FAIL games SET scored = 1
WHERE coalesce(daily, puzzle) IS NOT NULL AND winner IS NOT NULL AND listed;

UPDATE OR FAIL games
SET scored = listed OR winner IS NULL,
    joined = last_change = 'join',
    chosen_at = CASE WHEN last_change != 'join' THEN played_at END,
    last_change = CASE WHEN last_change = 'join' THEN '' ELSE last_change END
WHERE coalesce(lesson, daily, puzzle) IS NULL;

CREATE TRIGGER score_new_game AFTER INSERT ON games
WHEN new.scored AND new.winner IS NOT NULL
BEGIN
    INSERT INTO scores
    VALUES (new.player, new.opponent, new.owner_name, new.opponent_name,
            new.winner IS 'me', new.winner IS 'opponent')
    ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost;
END;

-- The old result goes and the new one comes. A correspondent may be named after the game is over.
CREATE TRIGGER score_changed_game AFTER UPDATE OF winner, opponent_name ON games
WHEN new.scored AND coalesce(old.winner, new.winner) IS NOT NULL
BEGIN
    UPDATE scores SET won = won - (old.winner IS 'me'), lost = lost - (old.winner IS 'opponent')
    WHERE (player, opponent, owner_name, opponent_name)
        = (old.player, old.opponent, old.owner_name, old.opponent_name);
    INSERT INTO scores
    SELECT new.player, new.opponent, new.owner_name, new.opponent_name,
           new.winner IS 'me', new.winner IS 'opponent'
    WHERE new.winner IS NOT NULL
    ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost;
END;

CREATE TRIGGER score_deleted_game AFTER DELETE ON games
WHEN old.scored AND old.winner IS NOT NULL
BEGIN
    UPDATE scores SET won = won - (old.winner IS 'me'), lost = lost - (old.winner IS 'opponent')
    WHERE (player, opponent, owner_name, opponent_name)
        = (old.player, old.opponent, old.owner_name, old.opponent_name);
END;
