### The fields that several forms share, and why a field is refused.

field-ending = Ending
field-opponent = Opponent
field-name = Your name (optional)
field-opponent-name = Your opponent’s name (optional)
field-max-take = Take limit (optional)
field-your-opponent = Your opponent
form-start = Start game

# $field and $keywords are as a link spells them, in every language.
field-not-a-choice = The choice of { $field } must be one of: { $keywords }.
field-not-a-computer = The opponent must be one of: easy, medium, optimal.
field-bad-limit = The take limit must be a whole number from 1 to { $most }, or blank for none.
field-bad-count = A random start may have 1 to { $most } heaps.
field-bad-sheet = The sheet number must be a whole number, such as 1.
field-name-too-long = A name may have at most { $most } characters.
field-no-move = No move was chosen. Choose a stone, then press Take.
field-no-action = The form did not say what to do, so nothing was changed.

heaps-none = Enter the heaps as a list of numbers, such as 3 4 5.
heaps-no-stones = At least one heap needs a stone.
heaps-too-many = A game may have at most { $most } heaps.
heaps-too-tall = A heap may have at most { $most } stones.
heaps-not-a-number =
    “<bdi>{ $word }</bdi>” is not a number of stones. Enter whole numbers, such as 3 4 5.
