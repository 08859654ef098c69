### The list of a player's games, and the score.

games-title = Your games
games-awaiting-heading = Games awaiting your move
games-show-all = Show all games
games-awaiting =
    { $count ->
        [one] Your move in { $count } game by message
       *[other] Your move in { $count } games by message
    }
games-awaiting-over = Your move in { $count }+ games by message
games-score = Games won by each player
games-none = Nothing here yet. A game is listed once you have moved in it, and stays with this browser.
games-limit = at most { $most }
games-set = only { $amounts }
games-now = now { $position }
games-damaged = Unreadable game
    .status = Damaged
games-delete = Delete
games-deleted-one = The game has been deleted.
games-deleted-all = All your games and your progress have been deleted.
games-newest = Newest
games-older = Older
games-delete-all = Delete everything

ago-just-now = just now
ago-minutes =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
ago-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
