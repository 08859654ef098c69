### The list of puzzles.

puzzles-title = Puzzles
puzzles-intro =
    Each puzzle is a position that you can win. Find a move that does. A puzzle’s link shows
    everyone the same position.
puzzles-today = Today’s puzzle
puzzles-easy = Two or three small heaps, with no need for groups.
puzzles-medium = Three or four heaps of up to 7.
puzzles-hard = Four or five heaps of up to 15.
puzzles-start = <span class="sr">{ $level }, </span>{ $ending }

## One puzzle.

puzzle-number = Puzzle { $number }
puzzle-shared-title = Nim puzzle { $number }: find the winning move
puzzle-open = Find the winning move
puzzle-solved = That wins!
puzzle-failed = Not that one
puzzle-refutation = <b class="opp">Computer</b> replies with { $amount } from heap { $heap }.
puzzle-why-solved = Why the computer is now lost
puzzle-why-failed = Why you are now lost
puzzle-next = Next puzzle
puzzle-try-again = Try again
puzzle-show-solution = Show the answer
puzzle-skip = Skip
puzzle-levels = Levels
