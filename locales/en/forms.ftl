### The fields that several forms share, and why a field is refused.

field-ending = Ending
field-opponent = Opponent
field-name = Your name (optional)
field-opponent-name = Your opponent’s name (optional)
field-max-take = Take limit, such as 3
field-takes = Or only these, such as 1 3 4
field-your-opponent = Your opponent
form-start = Start game

# $field and $keywords are as a link spells them, in every language.
field-not-a-choice = The choice of { $field } must be one of: { $keywords }.
field-not-a-computer = The opponent must be one of: easy, medium, optimal.
field-bad-limit = The take limit must be a whole number from 1 to { $most }, or blank for none.
field-bad-count = A random start may have 1 to { $most } heaps.
field-bad-sheet = The sheet number must be a whole number, such as 1.
field-bad-seed = The seed must be a whole number of up to 19 digits, such as 7, or blank for none.
field-too-few-positions =
    These amounts leave too few different positions for a sheet. Allow a smaller one too.
field-too-many-to-chart = A chart has one heap or two, such as 21 or 10 10.
field-bad-typed-move =
    That is not a move. Type how many to take, after the heap’s letter if it has one.
field-name-too-long = A name may have at most { $most } characters.
field-no-move = No move was chosen. Choose a stone, then press Take.
field-no-answer = No answer was chosen. Press one of the answer buttons.
field-no-action = The form did not say what to do, so nothing was changed.

heaps-none = Enter the heaps as a list of numbers, such as 3 4 5.
heaps-no-stones = At least one heap needs a stone.
heaps-too-many = A game may have at most { $most } heaps.
heaps-too-tall = A heap may have at most { $most } stones.
heaps-not-a-number =
    “<bdi>{ $word }</bdi>” is not a number of stones. Enter whole numbers, such as 3 4 5.

takes-none = Enter the amounts that a turn may take, such as 1 3 4, or leave the box blank.
takes-zero = A turn must take at least one stone, so 0 cannot be one of the amounts.
takes-too-large = No amount may be over { $most }, since no heap is.
takes-not-an-amount =
    “<bdi>{ $word }</bdi>” is not an amount. Enter whole numbers, such as 1 3 4, or a range, such
    as 2-4.
takes-and-limit = The take limit and the list of amounts are different games. Clear one of them.
takes-no-move =
    Nobody could move: the smallest take is { $least }, and no heap has that many stones. Allow a
    smaller amount, or make a heap larger.
takes-too-many-heaps =
    Lose last with a set of amounts has no shortcut and is solved by search, which stops at
    { $most } heaps. Use fewer heaps, or Win last.
