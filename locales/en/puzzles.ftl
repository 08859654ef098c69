### The list of puzzles.

puzzles-title = Puzzles
puzzles-climbs = How high can you climb?
puzzles-today = Today’s puzzle
puzzles-intro =
    In each puzzle you can win. Find a move that leaves a trap, from which the computer must lose. A
    puzzle’s link shows everyone the same heaps.
puzzles-easy = Two or three small heaps, with no need for groups.
puzzles-medium = Three or four heaps of up to 7.
puzzles-hard = Four or five heaps of up to 15.
puzzles-start = <span class="sr">{ $level }, </span>{ $ending }
puzzles-solved = { $count } solved

## One puzzle.

puzzle-number = Puzzle { $number }
puzzle-shared-title = Nim puzzle { $number }: find the winning move
puzzle-open = Find the winning move
puzzle-solved = That wins!
puzzle-counted = ✓ Solved
puzzle-not-counted-answer = Not counted: you have seen the answer.
puzzle-not-counted-link = Not counted: this is a link, or cookies are off.
puzzle-not-counted-full = Not counted: only { $most } puzzles are kept.
puzzle-answer = The answer
puzzle-failed = Not that one
puzzle-refutation = <b class="opp">Computer</b> replies with { $amount } from heap { $heap }.
puzzle-why-solved = Why the computer is in a trap
puzzle-why-failed = Why you are now in a trap
puzzle-next = Next puzzle
puzzle-show-answer = Show the answer
puzzle-play-out = Play it out
puzzle-skip = Skip
puzzle-levels = Levels
