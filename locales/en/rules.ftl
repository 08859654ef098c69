### The Rules page: long prose, a section to a message.

rules-title = Rules
rules-heading = How to play Nim

rules-basics =
    <p>Nim is a game for two players and a few heaps of stones. Nothing is hidden, and there is no
      luck. Every move takes at least one stone off the table and none ever comes back, so every
      game ends, and it cannot end in a draw.</p>
    <h2>The rules</h2>
    <ol>
      <li>Take turns.</li>
      <li>On your turn, choose <b>one</b> heap and take as many stones from it as you like, from one
        to all of them.</li>
      <li>You may not pass, and you may not take from two heaps.</li>
      <li>The last stone decides. Under <b>Win last</b>, whoever takes it wins. Under <b>Lose
        last</b>, also called misère, whoever takes it loses.</li>
    </ol>
    <p>A game may also have a <b>take limit</b>: the most stones that one turn may take. Or it may
      allow <b>only some amounts</b>, such as 1, 3 or 4. Then it ends when no move is possible, even
      with stones left: whoever cannot move loses under Win last, and wins under Lose last. The
      ending and what a turn may take are always shown above the heaps.</p>

rules-controls =
    <h2>The controls</h2>
    <dl class="terms">
      <dt>Touch or mouse</dt>
      <dd>Choose a stone. It and the stones before it light up, and you can still change your mind.
        <b>Take</b> makes the move.</dd>
      <dt>Keyboard</dt>
      <dd>Tab to a heap’s button and press Enter or Space. The arrow keys then go from stone to
        stone, and past the last one into the next heap. The Take button says what is chosen, and
        Enter takes it.
        If a screen reader says that an amount is not selected, press Space first.</dd>
      <dt>Text browser</dt>
      <dd>Type the move, such as B2 for 2 from heap B, and press Enter.</dd>
      <dt>Undo and Redo</dt>
      <dd>Undo takes back your move and the computer’s reply, or one move between people. It works
        after the end too. Redo puts it back.</dd>
      <dt>Restart and Random</dt>
      <dd>Restart plays the same setup again. Random keeps the settings and deals new heaps.
        The game that you leave stays under <a href="{ $games-url }">Games</a> if you have moved in it.</dd>
      <dt>Hint</dt>
      <dd>Gives away a little at a time: whether you can win, which heap, which move, and why.
        A game by message has no Hint, and nor has one with help off.</dd>
      <dt>Groups</dt>
      <dd>Draws each heap in its groups, and shows which pair up. Press Hint to find it.</dd>
    </dl>

rules-opponents =
    <h2>Opponents and layouts</h2>
    <p>The <b>Easy</b> computer moves at random. <b>Medium</b> guesses half the time, but never
      misses a win in one move. <b>Optimal</b> makes no mistakes.</p>
    <p>Two people can share one device as Player A and Player B. Or they can play by message: the
      board writes each move as text for you to send by email or chat, and checks the answer that
      you paste back. <a href="{ $format-url }">The message format</a> has a page of its own.</p>
    <p>Choose the heaps by their picture, have them dealt at random, or type your own: up to 12
      heaps of up to 100 stones.</p>

rules-strategy =
    <h2>Strategy</h2>
    <p class="note">This section gives the secret away. To find it for yourself,
      <a href="{ $learn-url }">play the lessons</a>.</p>
    <h3>Pair equal heaps</h3>
    <p>Leave two equal heaps, and you can answer each move by making the same move in the other
      heap. Under Win last, that brings you the last stone.</p>
    <h3>Count the final singles</h3>
    <p>When every heap is a single stone, there are no choices left. Under Win last, leave your
      opponent an <b>even</b> number of singles. Under Lose last, leave an <b>odd</b> number.</p>
    <h3>The nim-sum</h3>
    <p>Split each heap into groups of 1, 2, 4, 8 and so on, largest first. This is the same as
      writing its size in binary. Cancel the groups of each size in pairs, and add up what remains:
      that is the nim-sum. If it is 0, the player to move loses against perfect play. If not, some
      move makes it 0, and that move wins.</p>
    <p>In <a href="{ $analysis-url }">3/4/5</a> the groups are 2 + 1, 4, and 4 + 1. The 4s pair up
      and so do the 1s, so the nim-sum is 2. Take 2 from the heap of 3.</p>
    <h3>The exception under Lose last</h3>
    <p>Play for a nim-sum of 0 as long as two or more heaps have more than one stone. When only one
      such heap remains, cut it down to one stone or to none, so that an odd number of singles is
      left.</p>
    <h3>With a take limit</h3>
    <p>If a turn may take at most 3, you can always bring your opponent’s take up to 4. So count
      each heap only for its remainder after dividing by 4, and play as above. Any other limit works
      the same way.</p>
    <h3>With only some amounts</h3>
    <p>Work up from the smallest heap. A position is won if some move leaves a lost one, and lost if
      every move leaves a won one. <a href="{ $chart-url }">A chart</a> shows the pattern.</p>

rules-questions =
    <h2>Questions</h2>
    <h3>Is this the puzzle with one pile, where you take one to three?</h3>
    <p>That is a close relative, and you can play it here:
      <a href="{ $twenty-one-url }">one heap of 21, taking 1 to 3</a>.</p>
    <h3>Can we play each other online?</h3>
    <p>There are no rooms or accounts. Share one device, or <a href="{ $by-message-url }">play by
      message</a> through your own email or chat.</p>
    <h3>Can Optimal be beaten?</h3>
    <p>Yes, if the start favours you and you make no mistake. 1/3/5/7 and 1/2/3 favour whoever goes
      second, and the other layouts of several heaps favour whoever starts, under both endings.</p>
    <h3>Can a random start always be won?</h3>
    <p>No. It may favour either side. The first hint tells you which, and nothing more.</p>
    <h3>Where are my games saved?</h3>
    <p>On this server, under a cookie in this browser. Clearing the cookie loses them. To carry a
      game to another browser, open it as text and take that to <a href="{ $import-url }">Paste a
      message</a> there.</p>
    <h3>How is this different from Mancala?</h3>
    <p>In Mancala you sow stones from pit to pit and try to capture the most. In Nim stones only
      leave the table, the heaps belong to nobody, and only the last stone counts.</p>
