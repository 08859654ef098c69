### New game.

new-title = New game
new-title-refused = Not started: New game

## A game that a link has filled in.

new-ready = Your game is ready
new-class-link = A link for your class
new-class-link-help = Everyone who opens this link gets the game below, on a board of their own.
new-starter-you = You will start.
new-starter-named = <bdi>{ $name }</bdi> will start.
new-or-change = Or change it first

## The form.

new-limit-is-on = A take limit is on: at most { $most } a turn.
new-change-limit = Change it
new-by-message-help =
    Correspondents usually play the <a href="{ $standard-url }">standard game: 3/4/5, Lose last</a>.
    If you have been sent a message, <a href="{ $import-url }">join with it</a>.
new-heaps = Heaps
new-random = Random
    .note = 1 to 7 stones in each
new-custom = Custom
    .note = Type your own
new-extra-fields-help = These two fields count only if you choose Random or Custom above.
new-count = Number of random heaps
new-custom-heaps = Custom heaps, such as 3 4 5
new-heaps-help =
    1/3/5/7 and 1/2/3 favour whoever goes second, so let Optimal start those. A random start may
    favour either side.
new-starter = Who starts
new-limit-help =
    The most stones that one turn may take. For the <a href="{ $url }">game of 21</a>, use one heap
    of 21 and a limit of 3.
new-share = Link for a class
