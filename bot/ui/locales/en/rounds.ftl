round-title = 🏁 First right answer wins
round-still-open = 🏁 This round is still open.
round-how = Press Play, or type your answer here.
round-how-button = Press Play. I can't read answers typed here.
round-won = 🏆 { $player } won in { $time }.
round-ended = That round has ended. `/puzzle` starts another.
round-impossible = I found no hand that makes that target under those rules.
round-needs-the-bot = Rounds need me to be in the server. Here, you can still play `/daily`.
someone = Someone
duration = { $minutes ->
    [0] { $seconds } s
   *[other] { $minutes } min{ $seconds ->
        [0] {""}
       *[other] {" "}{ $seconds } s
    }
}
round-over = 🏁 Round over
round-ends = Ends { $ends }
round-set-by = Whoever set the puzzle cannot play it.
round-solved-alone = 🏆 Solved in { $time }.
round-timed_out = ⌛ Time's up.{ $near ->
    [0] {" "}Nobody solved it.
   *[other] {""}
}
round-skipped = ⏭️ Skipped.
round-stopped = 🛑 Stopped.
round-you-skipped = You skipped it.
round-you-stopped = You stopped it.
round-answer-wins = ✅ Correct! You won in { $time }. 🏆
round-answer-alone = ✅ Correct, in { $time }!
round-answer-scores = ✅ No. { $place } · { $time } · { B($points) } { $points ->
    [one] point
   *[other] points
}
round-answer-near = 🎯 { $miss } away, for { B($points) } points. You can try to get closer.
round-answer-late = ✅ Correct, but the round had just ended.
round-answer-late-near = That makes { $value }, but the round had just ended.
round-answer-own = You set this one, so it is for the others to win.
round-answer-no-better = That makes { $value }. You have already come as near, or nearer.
round-answer-shown = That makes { $value }, but someone's answer was left showing, so it does not score.
round-moved-on = That round has ended, and another has begun.
round-not-yours = Only whoever started it, or a moderator, can do that.
round-unsolvable = I can't find a solution to that one, so it would not be a fair challenge.
round-is-the-daily = That is the daily's hand, and playing it here would give it away.
match-title = 🏁 Round { $number } of { $rounds }
match-points = Every right answer scores 3, and the first three get 3, 2 and 1 more.
match-countdown = 10 points for the target, or for the nearest if it cannot be made. 7 within 5, and 5 within 10.
match-trial = A time trial: solve them all, as fast as you can. With a hint, it sets no personal best.
match-finish = { $rank } { $player } · { $time } · +{ $points }
match-near = 🎯 { $player } · { $value }{ $miss ->
    [0] {""}
   *[other] {" "}({ $miss } away)
} · +{ $points }
match-others = And { $count } more.
match-over = 🏆 Match over
match-winners = 🏆 At the top
match-row = { $rank } { $player } · { B($points) }
match-points-in-all = 🎯 { B($points) } points
match-nobody = Nobody scored.
match-stopped = 🛑 It was stopped early.
match-idle = 💤 Nobody was playing, so I ended it.
match-none = Nothing is being played here.
match-between-rounds = A match is on. Its next card is coming in a moment.
match-needs-permissions = A match needs me to be able to view this channel and send messages in it.
match-bad-rounds = A match has from 2 to { $limit } rounds. `/puzzle` is a single one.
match-bad-time = A round lasts from { $shortest } to { $longest } seconds.
trial-result = Solved { B($solved) } of { $rounds } in { B($time) }.
trial-record = 🌟 A new personal best!
trial-best = Your best is { $time }.
deal-and-hand = Give either a hand of your own or words that describe a deal, not both.
round-exposed = 👀 An answer was left showing, so the round ended.
round-answer-nearest = ✅ { $miss } away is as near as it gets, for { B($points) } points.
round-left-showing = I couldn't remove that message, so nobody else can score with it.
round-hint-cost = Each hint costs a point.
round-hint-nearest = The target cannot be made. The nearest is { $value }.
round-no-exact = The target cannot be made. The nearest is { B($value) }.
round-unranked = This deal does not count on the server's board.
match-lobby = 🏁 A match: { $rounds } rounds of { $time }
match-players = 👥 { $count ->
    [one] 1 player has
   *[other] { $count } players have
} joined
match-starts = It starts { $starts }, or on Start. You can also join later by playing.
match-joined = ✅ You are in.
match-left = The match will not wait for you. You can still join by playing.
match-starting = Here we go!
match-begun = The match has begun. Join at any time by playing.
match-cancelled = 🛑 The match was called off.
match-in-lobby = A match is about to start. Press Join to play.
match-typing-removed = Use the keypad or type here. I remove right answers.
match-typing-ends = I can't remove messages here, so a right answer typed in the channel ends the round.
match-until-all-solve = The round ends at the bell, or when everyone has solved it.
match-until-the-bell = The round runs to the bell.
match-solved-count = ✅ { $count } of { $players } solved
match-scored-count = 🎯 { $count } of { $players } scored
match-wait-for-next = The next round comes when this one ends.
match-next-follows = The next round follows in a moment.
match-podium-follows = The final scores follow.
trial-older-deals = earlier deals
match-leaders = Leading so far
round-answer-again = ✅ Correct, but you have already solved this round.
round-proposed = 🏁 One round of { $time }
ask-stop = Stop what is being played here?
ask-skip = Skip this puzzle?
ask-join = Join the match?
team-0 = 🔴 Red
    .mark = 🔴
team-1 = 🔵 Blue
    .mark = 🔵
team-2 = 🟢 Green
    .mark = 🟢
team-3 = 🟡 Yellow
    .mark = 🟡
team-pick = Pick a team
team-member = { $mark } { $player }
team-size = { $team } { $size }
team-joined = ✅ You are in team { $team }.
team-scoring = In each round, a team scores its players' mean.
team-players = Players
team-needs-a-server = Teams need a server. Here, a match is a time trial.
match-teams = { $teams ->
    [0] No teams
   *[other] { $teams } teams
}
match-bad-teams = A match has from 2 to { $limit } teams.
match-own-list = The host's own puzzles
match-recap = Result of round { $number }
match-scorers = { $count } players scored.
match-tied = { $count } players
match-unranked = Unranked: it does not count on the server's board.
match-lobby-closed = That lobby has closed.
round-too-far = That is { $miss } away. Within 10 scores.
as-read-round-answer-scores = ✅ As I read it · No. { $place } · { B($points) } { $points ->
    [one] point
   *[other] points
}
as-read-round-answer-wins = ✅ As I read it, you won in { $time }. 🏆
as-read-round-answer-alone = ✅ As I read it, that is correct, in { $time }.
list-too-long = Give from 1 to { $limit } puzzles.
list-too-short = A match needs at least two puzzles.
list-not-yours = Only whoever started the match can bring the puzzles.
list-label = One puzzle on each line
list-help = Such as 1158, or 24 with 3 3 8 8. Only you can see this.
list-by-form = Anyone can read a slash command's options, so give me the list in private.
list-removed = I removed the list from { $player }, so that nobody sees what is coming.
list-left-showing = ⚠️ I couldn't remove the list. Delete it, so that nobody sees what is coming.
lobby-rounds = Rounds
lobby-seconds = Length
lobby-game = Game
lobby-level = Level
lobby-teams = Teams
lobby-each = { $time } each
lobby-count = { $rounds } rounds
choice-any-level = Any level
option-teams = How many teams, from 2 to 4
    .name = teams
option-own = Bring your own puzzles, in a private form
    .name = own
list-passed-over = I left a puzzle out, because its hand has become the daily.
list-still-showing = Everyone can see your list. Correct it by editing it, or delete it and send it in private.
as-read-round-answer-near = 🎯 As I read it, { $miss } away, for { B($points) } points.
