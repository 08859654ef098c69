### Asking before a game is deleted.

delete-one = Delete this game?
    .scored = Its result leaves your score too.
    .gives-up = <b>Deleting it gives up this day.</b> You get only one first try.
    .warning =
        This cannot be undone, but you can <a href="{ $url }">save the game as text</a> first.
    .damaged = This game is damaged, so it cannot be shown or played. Deleting it cannot be undone.
    .confirm = Delete it
    .cancel = Keep it

# On a shared device $name is the player’s animal. Removing a player has the same warning.
delete-all = Delete everything?
    .of = Delete all that { $name } has?
    .spares = The other players lose nothing.
    .warning =
        This deletes all that is saved about you: every game, your score, your lessons, your climbs,
        your puzzles and your daily streak. It cannot be undone.
    .warning-of =
        This deletes all that { $name } has: games, score, lessons, climbs, puzzles and streak.
        The other players lose nothing. It cannot be undone.
    .confirm = Delete it all
    .cancel = Keep it
