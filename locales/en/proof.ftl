### The proof. A picture follows most of these messages. Every step must stay exact.

proof-title = The proof
proof-heading = Why the trick always works

proof-claim =
    <p>A <b>trap</b> is a position from which you lose, if it is your turn and the other player
      makes no mistake. This page finds all the traps, and proves it. It begins with <b>Win
      last</b>, where whoever takes the last stone wins.</p>
    <h2>The trick</h2>
    <p>Split each heap into <b>groups</b> of 1, 2, 4, 8 and so on. Make the biggest group that you
      can, then the next. A heap never gets two groups that match, since those would have made a
      bigger one. There is no other way to split a heap into groups that all differ: the smaller
      groups together are always less than the biggest that fits, so that one must be used.</p>
    <p>Now count the groups of 1 on the whole board, the groups of 2, and so on. Where a count is
      even, each of those groups has a <b>partner</b>. Where it is odd, one is <b>alone</b>.</p>
    <p class="note"><b>Under Win last, a position is a trap exactly when no group is alone.</b></p>

proof-step-one =
    <h2>Step 1: if no group is alone, every move leaves one alone</h2>
    <p>Start with no group alone, so that every count is even. A move changes just one heap. That
      heap now has fewer stones, so its groups cannot be the same as before: some group has gone, or
      is new.</p>
    <p>A heap never has two groups that match, so that group’s count changes by exactly one. It was
      even, and now it is odd. A group is alone.</p>
proof-step-one-before = Heaps of 2, 4 and 6. No group is alone.
proof-step-one-after = Take 3 from heap C. A 4 has gone and a 1 is new, so a 4 and a 1 are alone.

proof-step-two =
    <h2>Step 2: that can always be mended</h2>
    <p>Start with some groups alone, and find the biggest of them. Its count is odd, so some heap
      has it. Change that heap like this:</p>
    <ol>
      <li>Keep its bigger groups. Their counts are even already.</li>
      <li>Give up that group. Its count becomes even.</li>
      <li>Cover the heap, and see which smaller groups are alone in the others. Give each of them a
        partner in this heap, and keep no other small group. Those counts become even too.</li>
    </ol>
    <p>Now no group is alone. But is it a real move? Yes, because a group is more than all the
      smaller groups together: 8 is more than 4 + 2 + 1. (Add 1 to the smaller ones, and they double
      up to it: 1 + 1 = 2, 2 + 2 = 4, 4 + 4 = 8.) So the heap has fewer stones than before, and you
      just take the difference.</p>
proof-step-two-before = Heaps of 2, 9 and 12. The biggest group that is alone is the 4 in heap C.
proof-step-two-after = Heap C keeps its 8, gives up its 4, and makes a 2 and a 1. That is 11, so take 1.

proof-step-three =
    <h2>Step 3: the last stone is yours</h2>
    <p>Say that you leave no group alone. By step 1, the other player must leave one alone, so they
      must leave some stones. By step 2, you can mend that. And so it goes on.</p>
    <p>Every move takes stones, so they must run out. The other player never leaves the board
      empty, so you do. You win.</p>
    <p>So a position with no group alone is a trap. Any other position is not, since step 2 gives a
      move that leaves a trap. That is the whole proof.</p>

proof-names =
    <h2>What mathematicians call it</h2>
    <p>Splitting a number into groups is writing it in <b>binary</b>: 13 is 8 + 4 + 1, or 1101.
      The groups that are alone add up to the <b>nim-sum</b>, which a programmer calls XOR. A trap
      is called a P-position. So the P-positions are those with a nim-sum of 0, as Charles Bouton
      proved in 1901. Here is <a href="{ $url }">a table of nim-sums</a>.</p>

proof-lose-last =
    <h2>When the last stone loses</h2>
    <p>Call a heap <b>big</b> if it has more than one stone. There are three cases.</p>
    <ol>
      <li><b>No big heap.</b> The players take one stone each in turn. So it is a trap exactly when
        the number of stones is odd.</li>
      <li><b>Just one big heap.</b> This is never a trap. Cut that heap to 1 or to 0: one of the two
        leaves an odd number of single stones.</li>
      <li><b>Two or more big heaps.</b> It is a trap exactly when no group is alone, as before.</li>
    </ol>
    <p>Why does case 3 hold? A move changes only one heap, so the big heaps run out one at a time.
      With just one big heap, its biggest group is always alone. So if you start from two or more
      and leave no group alone, you leave two or more big heaps. Step 2 lets you do that whenever a
      group is alone, and step 1 says that the other player then cannot.</p>
    <p>So there must come a moment with just one big heap. You did not leave it, so it is your turn,
      and you win by case 2. So whoever leaves no group alone wins, and that is case 3.</p>
proof-lose-last-before = Only heap C is big. Its 4 can have no partner.
proof-lose-last-after = Cut it to 1. Three single stones are a trap.

proof-values =
    <h2>Other rules: values</h2>
    <p>Back to Win last. Say that a turn may take only some amounts, such as 1, 3 or 4, and whoever
      cannot move loses. Give each heap a <b>value</b>, from the smallest heap up. Look at the
      values of the heaps one move away. Count up from 0: the first number that is not among them is
      the value.</p>
proof-values-example =
    Take 1, 3 or 4. From 6, a move leaves 5, 3 or 2, whose values are 3, 1 and 0. So 6 has the
    value 2.
proof-values-work =
    <p>Two things follow at once. <b>A move changes its heap’s value.</b> And <b>a move can reach
      every smaller value.</b> Those are all that steps 1 and 2 needed to know about a heap.</p>
    <p>So split the values into groups. If none is alone, any move changes one value, up or down,
      and leaves a group alone, as in step 1. If some are, step 2 names a smaller value for one heap,
      and a move reaches it.</p>
    <p>So after you leave no group alone, you have an answer to every move. Every move takes stones,
      so the moves run out, and it is the other player who gets stuck.</p>
    <p class="note"><b>Under Win last, a position is a trap exactly when no group of its values is
      alone.</b></p>
    <p>Roland Sprague (1935) and Patrick Grundy (1939) each found this, and the values are often
      called Grundy values.</p>
    <p>Under a take limit, lay a heap out in rows of one more than the limit. A move can leave any
      smaller number of extra stones on top, and never the same number. So a heap’s value is its
      number of extra stones.</p>
    <p>See <a href="{ $chart-url }">more values on a chart</a>, or find all this out for yourself in
      <a href="{ $course-url }">the course “Why it works”</a>.</p>
