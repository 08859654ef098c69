### The daily game.

daily-title = Daily game
daily-of = Daily game, { $date }
daily-practice-of = Practice, { $date }
daily-shared-title = Nim’s daily game: first or second?
daily-task =
    The computer makes no mistakes, but choose well and you can beat it. Your first try counts.
daily-practice = This is practice, so it cannot count for your streak.
daily-late = This day is over, so its game cannot count for your streak.
daily-ended = That day has ended, so its game was not begun. Here is today’s game.
daily-going = Your first try is under way
daily-go-on = Go on with it
daily-won = You won at the first try
daily-lost = Your first try was lost
daily-given-up = You gave up your first try
daily-see-result = See your result
daily-copy-help = One click or long press selects it all. It gives nothing away.
daily-lesson = The trick for this game is in <a href="{ $url }">the lesson “{ $title }”</a>.
daily-analysis = No lesson has this game’s rule. <a href="{ $url }">See who wins it, and why</a>.

## The lines of the result to copy. $date is such as 2026-10-05.

daily-result-title = Nim daily { $date }
daily-result-won = Won at the first try
daily-result-lost = The computer won this one
daily-result-given-up = I gave this one up
daily-result-streak = Streak: { $count }

## Below the board.

daily-streak =
    { $count ->
        [0] No streak yet
        [one] A streak of { $count } day
       *[other] A streak of { $count } days
    }
daily-best-streak = Your best streak: { $count }
daily-finish-yesterday =
    <a href="{ $url }">Finish yesterday’s game.</a> A win still counts for your streak.
daily-streak-help =
    Your try begins when you choose first or second. Begin on the game’s own day and win, and your
    streak grows. If you begin later, a win gets (✓) and does not count. Monday’s game is the
    easiest, and Sunday’s the hardest.
daily-learn = New to Nim? <a href="{ $url }">Learn to win</a> first.
daily-next = The next game comes in { $hours } h { $minutes } min.
daily-today = Today’s game
daily-day-won = { $date }: won
daily-day-won-late = { $date }: won on a later day
daily-day-lost = { $date }: lost
daily-day-given-up = { $date }: given up
daily-day-going = { $date }: under way

## Dates. Monday is 0, and January is 1.

whole-date = { $weekday } { $day } { $month } { $year }
weekday =
    { $number ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
weekday-short =
    { $number ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
