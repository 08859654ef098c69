### A worksheet and its key.

worksheet-title = Worksheet { $number }: { $level }, { $ending }
worksheet-heading = Nim worksheet { $number }: { $level }
worksheet-level = Level
worksheet-number = Sheet number
worksheet-submit = Show the sheet
worksheet-help =
    Print from your browser: the answer key comes out on a page of its own. The same link always
    gives the same sheet. For pupils, there is <a href="{ $url }">this sheet without the key</a>.

worksheet-task =
    It is your turn. Take any number of stones from one heap, so that you can be sure to win. Three
    of these are traps, where no move wins: write “trap” there.
worksheet-task-restricted =
    It is your turn. Find a move that the rule above allows, so that you can be sure to win. Three
    of these are traps, where no move wins: write “trap” there.
worksheet-pupil-name = Name
worksheet-blank = Take _____ from heap _____
    .one-heap = Take _____

worksheet-key = Answer key for worksheet { $number }: { $level }, { $ending }
# $moves is one or more moves, such as "2 from heap A or 1 from heap C".
worksheet-solution = <a href="{ $url }">{ $position }</a>: take <b>{ $moves }</b>
worksheet-no-solution = <a href="{ $url }">{ $position }</a>: <b>trap</b>
