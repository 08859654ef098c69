### What this server keeps about a player. It must stay true to docs/privacy.md.

privacy-heading = What we keep about you
privacy-summary =
    You need no account here. There are no adverts, and this server sends nothing about you to
    anyone else.

privacy-browser = In your browser
    .player =
        A cookie holds a random number, so the server knows which games are yours. If you only read,
        it lasts one day. Once you have played, it lasts { $days } days from your last move.
    .players =
        If you add players, a second cookie holds each one’s animal and number. Both then last
        { $days } days from anyone’s last move or change of player. Anyone who uses this browser can
        open any of its players.
    .marker = A small cookie goes with it. It says only that you have played here.
    .language = If you or a link chooses a language, a cookie keeps that for { $days } days.

privacy-server = On the server
    .saved =
        <p>Nothing is saved until you play. Then these are saved with your number:</p>
        <ul>
        <li>your games, with their moves and when you last played them</li>
        <li>any names that you type in</li>
        <li>your score, lessons, climbs, puzzles and daily games</li>
        </ul>
        <p>Your internet address is not saved. If you paste a message, only its game is saved.</p>
        <p>Whoever runs this server can read what is saved. They may also keep backups, and a list of
        visits.</p>

privacy-time = For how long
    .kept = What is saved stays until you delete it.
    .forgotten =
        { $days ->
            [one] If you do not play for a day, what is saved gets deleted.
           *[other] If you do not play for { $days } days, what is saved gets deleted.
        }
    .delete = You can delete it all now. Do it in this browser, since only it has your number.
