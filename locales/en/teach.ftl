### The page for teachers, who are adults. Each question is put to the class, in a child’s words.

teach-title = Teach Nim
teach-intro = Eight plans for a class. Pupils need a browser, and no account.
teach-buttons =
    In a plan, <b>Link</b> opens a code for the projector, which pupils scan or type. <b>Show</b>
    gives the answers. <b>Print</b> opens a sheet, to print from your browser’s menu.
teach-plans = Plans
teach-length = From about age { $age } · { $minutes } minutes
teach-question = Ask:
teach-finding = They should find:
teach-own = Make your own
teach-own-game =
    Choose any game, then press “Link for a class”. Lessons and puzzles have that link too.
teach-invent = Invent your own rule
    .note = Choose the amounts that a turn may take, and let the class find the traps.
teach-known = Games that you may know
teach-marienbad = Marienbad
    .note = Heaps of 1, 3, 5 and 7, as in the film. The last stone loses.
teach-flags = 21 Flags
    .note = A turn takes 1, 2 or 3 of the 21, and the last one wins.

## The buttons of a plan. Keep them short.

teach-link-pairs = Link: play in pairs
# Against the computer. $position is such as 21 or 3/5/7.
teach-link-computer = Link: game of { $position }
teach-link-ending = Link: { $position }, { $ending }
teach-link-race = Link: race to { $target }
teach-link-quiz = Link: quiz
teach-link-lesson = Link: lesson
teach-link-course = Link: a course for later
teach-link-machine = Link: the machine
teach-print-chart = Print: blank chart
teach-print-worksheet = Print: worksheet
teach-print-labels = Print: cup labels and tokens
teach-show-chart = Show: chart
teach-show-values = Show: values
teach-show-analysis = Show: why
teach-show-proof = Show: the proof
teach-show-machine = Show: a trained machine

## The plans. Each has three steps, and must fit on one screen.

plan-title =
    { $plan ->
        [ten] First or second?
        [twenty-one] The game of 21
        [never-two] Take 1, 3 or 4
        [nim] Discovering Nim
        [proof] The proof
       *[values] Values, and adding games
        [race] Race to 20
        [machine] A machine that learns
    }

plan-game =
    { $plan ->
        [ten] Ten stones. A turn takes 1 or 2, and the last stone wins.
        [twenty-one] 21 stones. A turn takes 1, 2 or 3, and the last stone loses.
        [never-two] One heap. A turn takes 1, 3 or 4, and the last stone wins.
        [nim] A turn takes any number from one heap, and the last stone wins.
        [proof] Why is a board with no group alone a trap? Teach plan 4 first.
       *[values] Take 1, 3 or 4, from one of several heaps. Teach plans 3 and 4 first.
        [race] Start at 0. A turn adds 1 or 2, and whoever says 20 wins.
        [machine]
            8 stones, and the machine goes first. A turn takes 1 or 2, and the last stone wins. Each
            group needs 8 cups and 8 counters.
    }

# What the class does.
plan-step =
    { $step ->
        [ten-play] Pairs play a few games on one tablet.
        [ten-sure] Each child plays the computer.
        [ten-nine] Now there are 9 stones, and the computer makes no mistakes.
        [twenty-one-play] Everyone plays the computer.
        [twenty-one-chart]
            They fill in the chart, from 0, which is a win (W). A trap (L) has no move to another
            trap.
        [twenty-one-change] They do the worksheet. Then change the rule.
        [never-two-play] Everyone plays the computer, with 16 stones.
        [never-two-chart]
            They fill in the chart, from 0, which is a trap (L). A number with a move to a trap is a
            win (W).
        [never-two-repeat] They look for a pattern, then do the worksheet.
        [nim-two]
            Pairs play with two heaps. On the chart they mark each trap (L), where whoever has to
            move can be beaten.
        [nim-three] They play heaps of 3, 5 and 7 (3/5/7), and let the computer go first.
        [nim-groups] Split each heap into groups of 8, 4, 2 and 1, biggest first. So 6 is 4 + 2.
        [proof-stuck] They try every move from 2/4/6.
        [proof-mend] Split 3/4/8 into groups: 2 + 1, 4 and 8. All are alone.
        [proof-end] Each writes the proof in their own words.
        [values-add] One heap of 4, 5 or 6 is a win for whoever moves. Now they play with two.
        [values-find]
            List the values one move away. The first number missing, from 0, is the heap’s value. A
            heap of 4 reaches the values 1, 1 and 0, so it gets 2.
       *[values-play] Show the chart of two heaps. They compare it with their values.
        [race-play] Pairs race a few times on one tablet, and say each number aloud.
        [race-back]
            Everyone races the computer. They fill in the chart backwards from 20, which is a trap
            (L).
        [race-hundred] Now they race to 100, and a turn adds 1 to 10.
        [machine-build]
            Groups build it from the sheet. One pupil draws the machine’s tokens without looking,
            and the others play it.
        [machine-train]
            They play on, with cups or on screen. Each time the machine loses, its last draw is
            thrown away.
        [machine-why] The groups compare their cups.
    }

plan-question =
    { $step ->
        [ten-play] When did you know that you would win?
        [ten-sure] How can you be sure to leave 3?
        [ten-nine] First or second?
        [twenty-one-play] With how many stones left did you know that you would lose?
        [twenty-one-chart] Where are the other traps?
        [twenty-one-change] What if the last stone wins?
        [never-two-play] Would you like to move with 2 left?
        [never-two-chart] Which numbers are traps?
        [never-two-repeat] Is 100 a trap?
        [nim-two] Which boards are traps?
        [nim-three] Which boards does it leave you? Write them down.
        [nim-groups] What do the traps share?
        [proof-stuck] Can one of them leave no group alone?
        [proof-mend] Can one move always “mend” a board, so that none is alone?
        [proof-end] Why do these two facts win the game?
        [values-add] Is 4/6 a trap? Is 4/5?
        [values-find] What are the values?
       *[values-play] When are two heaps a trap? And three?
        [race-play] When did you know that you would win?
        [race-back] How can you be sure to say 17?
        [race-hundred] Which numbers must you say now?
        [machine-build] Does it know how to win?
        [machine-train] How many times can you beat it?
        [machine-why] Which cups are empty? Who told it?
    }

plan-finding =
    { $step ->
        [ten-play] Whoever leaves 3 can win.
        [ten-sure] Leave 9, then 6, then 3. So go first, and take 1.
        [ten-nine] Second. If it takes 1, take 2. If it takes 2, take 1.
        [twenty-one-play]
            With 1, and before that with 5. Call these traps: whoever has to move can be beaten.
        [twenty-one-chart]
            At 9, 13, 17 and 21. So go second, and make their take and yours add up to 4.
        [twenty-one-change] The traps move to 4, 8, 12, 16 and 20. Go first, and take 1.
        [never-two-play]
            No. You can only take 1, and then you lose. Call 2 a trap: whoever has to move can be
            beaten.
        [never-two-chart] 0, 2, 7, 9, 14, 16, and so on. So from 16, go second.
        [never-two-repeat] Yes. The traps repeat every 7, and 100 is 2 more than 98.
        [nim-two] Two equal heaps. Leave them equal, then copy each move.
        [nim-three] Traps such as 1/2/3, 1/4/5 and 2/4/6.
        [nim-groups] Every group has a partner that matches it. None is alone.
        [proof-stuck]
            No. A move changes just one heap, so the count of some group turns from even to odd.
        [proof-mend]
            Yes. Break the biggest group that is alone into the missing partners. It is big enough:
            8 is more than 4 + 2 + 1.
        [proof-end]
            The stones run out. The empty board has no group alone, so only the one who mends can
            leave it.
        [values-add] 4/6 is a trap, and 4/5 is not. To know who wins each heap is not enough.
        [values-find] From 0 stones up: 0, 1, 0, 1, 2, 3, 2, and then the same again.
       *[values-play]
            Two: when their values are equal. Three: when the values make a Nim trap, such as 1/2/3.
        [race-play]
            Whoever says 17 can win. Call 17 a trap: whoever has to move from it can be beaten.
        [race-back] Say 2, 5, 8, 11 and 14 on the way. So go first.
        [race-hundred] 1, 12, 23, and so on to 89. Count back from 100 in steps of 11.
        [machine-build] No. It moves by chance, and often loses.
        [machine-train]
            8 times, if they vary their moves. With no mistakes that takes about 14 games. A class
            will need more games.
        [machine-why]
            3 and 6, which are traps: no move from them is sure to win. Nobody told it. It only
            dropped the moves that lost.
    }
