### Why a request failed: a heading, and what the player is told. A program is told only the first
### sentence, so that one names the cause.

problem-back = Back to the board

problem-not-found = No such page
    .text = There is nothing at this address.

problem-no-such-game = That game is not here
    .text =
        This game belongs to another browser, or it was deleted. Games stay with the browser that
        started them.

problem-not-yet = That day has not come
    .text = A daily game opens on its own day. Daily has today’s.

problem-damaged = That game cannot be read
    .text = This game is damaged in the server’s database. Your other games are as they were.
    .advice = You can <a href="{ $url }">delete this game</a>.

problem-wrong-method = That does not work here
    .text = This address does not take that kind of request.

problem-malformed = That could not be read
    .text = The request was cut short, or repeats a field, so nothing was changed.

problem-not-a-form = That could not be read
    .text = Send the fields as application/x-www-form-urlencoded. Nothing was changed.

problem-needs-cookie = Nim needs a cookie
    .text =
        Your games are tied to this browser by one cookie, and the browser did not send it.
    .advice =
        If this browser blocks cookies, allow them for this site and start again. A game that
        somebody else started opens only in their browser.
    .address = The cookie is made for <a href="{ $url }">{ $url }</a>, so play at that address.

problem-cross-site = That came from another site
    .text = The form was not sent from this server’s own pages, so nothing was changed.
    .for-hosts = If you host this server
    .advice =
        Behind a proxy, set <code>--public-url</code> (or <code>NIM_PUBLIC_URL</code>) to the
        address that players open, with its port and sub-path.
    .set = It is now <code>{ $url }</code>.
    .unset = It is not set now.

problem-too-slow = That took too long
    .text = The request did not arrive in time, so nothing was changed.

problem-too-large = That is too long
    .text = A request may hold at most { $kib } KiB, so send only the latest message.
    .advice = Your browser’s Back button returns to the form. No game was changed.

problem-stale = The game has moved on
    .text =
        That was not played, because the game had changed since the page was drawn, perhaps in
        another tab. Here is the board as it stands.

problem-too-many-games = Too many games
    .text = A player may keep { $most } games. Delete some under Games to start another.

problem-too-fast = Too many new games
    .text =
        { $most ->
            [one]
                This address has reached its limit of { $most } new game a minute. Try again in
                { $seconds } s.
           *[other]
                This address has reached its limit of { $most } new games a minute. Try again in
                { $seconds } s.
        }

problem-too-many-answers = Too many answers at once
    .text =
        Too many answers are coming from your network, so this one was not saved. Wait a few
        seconds, and try again.

problem-not-saved = Not saved
    .text =
        That was not saved, because the server cannot write to its database just now. Your games
        are as they were. Try again in a moment.

problem-closed = The server needs a restart
    .text =
        The server has closed its database, so it can show and save no games. Whoever hosts it will
        find the reason in its log.

problem-busy = The server is busy
    .text = The server has more than it can handle, so try again in a moment.

problem-internal = Something went wrong
    .text = The server could not answer, and has put the cause in its log.

## What the rules do not allow.

problem-refused = That cannot be done

refused-opponents-turn = It is your opponent’s turn. Paste their answer to go on.
refused-own-turn = It is your own turn, so your opponent has no move to enter.
refused-already-over = The game is already over.
refused-undo = There is no move to undo.
refused-undo-is-off = In the daily game and the final test, no move is taken back.
refused-redo = There is no move to redo.
refused-not-by-message = This game is not played by message.
refused-nothing-to-send = This game has no message to send just now.
refused-help = A game by message can be reviewed once it is over. Until then that would be a hint.
refused-help-is-off = Help is off in this game. It can be reviewed once it is over.
refused-stronger = This game has no stronger computer to take on.
refused-weaker = This game has no easier computer to play.
refused-retry = This game has no such move to retry from.
refused-no-revision = The form had no revision, so nothing was changed.

illegal-game-over = That move was not played: the game is over.
illegal-no-such-heap = That move was not played: there is no heap { $heap }.
illegal-takes-nothing = That move was not played: a move must take at least one stone.
illegal-too-few =
    { $count ->
        [0] That move was not played: heap { $heap } is empty.
       *[other] That move was not played: heap { $heap } has only { $count }.
    }
illegal-over-limit = That move was not played: a move may take at most { $most } in this game.
illegal-not-in-set = That move was not played: a move must take { $amounts } in this game.
