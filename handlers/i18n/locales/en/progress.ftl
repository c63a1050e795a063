stats = 📊 <b>{ $name }</b>
stats-of-game = 📊 <b>{ $name } · { $game }</b>
stats-none = No finished matches yet.
stats-game = <b>{ $game }</b>
stats-matches = Matches: { $n } · wins: { $wins } ({ $share }%)
stats-penalty = Average penalty a round: { $average }
stats-points = Average points a round: { $average }
stats-no-rounds = No round played to its end yet
stats-streaks = Winning streak: { $now } · best: { $best }
stats-rating = Rating: { $rating }
stats-daily = 📅 <b>Daily deals</b>: { $n } · wins: { $wins }
stats-accuracy = 🎯 Accuracy: <b>{ $percent }%</b> { $n ->
        [one] in your last match
       *[other] over your last { $n } matches
    }
stats-accuracy-before = In the { $n } before those: { $percent }%
stats-accuracy-each = Match by match, oldest first: { $figures }
stats-accuracy-means = 100% accuracy means that every move was as good as the Hard computer’s.
stats-accuracy-none = 🎯 Accuracy appears soon after a match, and for a daily deal once its day has closed.
stats-costliest = 💡 What costs you most: <b>{ $kind }</b>
stats-against = { $rival }: won { $wins } of { $n }
stats-puzzles = 🧩 Puzzles: solved { $solved } of { $tried } · puzzle rating { $rating }
button-stats-puzzle = 🧩 Puzzle
button-stats-recent = 🕘 Recent

## The picture.

progress-accuracy = Accuracy, match by match
progress-percent = { $percent }%
progress-average = { $n ->
        [one] last match
       *[other] average of last { $n }
    }
progress-no-accuracy = No match has been measured yet
progress-wins = Wins against
progress-computer = { $level } computer
progress-people = People
progress-share = { $part } of { $whole }
progress-unplayed = not played
progress-rating = Rating
progress-rated = against people
progress-unrated = not rated yet
progress-puzzles = Puzzle rating
progress-solved = { $solved } of { $tried } solved
progress-no-puzzles = none tried yet
progress-daily = Daily deal
progress-days = { $n ->
        [one] day in a row
       *[other] days in a row
    }
