-- What the clock read when idle players were last looked for. A clock that has jumped since makes
-- everyone seem idle, and this is how that is told from a quiet month.
CREATE TABLE clock (
    id           INTEGER PRIMARY KEY CHECK (id = 1),  -- there is at most one row
    read_at      INTEGER NOT NULL,                    -- microseconds since 1970
    steady_since INTEGER NOT NULL                     -- the first reading after the last jump
) STRICT;
