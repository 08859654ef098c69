### The row of links on the front page, for someone who has played before.

# The row’s name, for a screen reader.
front-go-on = Ways to go on

# Each label and each note has a third of a phone’s width.
front-lesson = Next lesson
front-lesson-place = { $number } of { $count }
front-lessons-all-won = All won!
front-daily = Daily game
front-daily-played = Played today
front-climb = Climb
front-try-it = Try it
