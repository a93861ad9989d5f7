round-title = 🏁 First right answer wins
round-still-open = 🏁 This round is still open.
round-how = Press Play, or type your answer here.
round-how-button = Press Play. I can't read answers typed here.
round-won = 🏆 { $winner } won in { $time }.
round-ended = That round has ended. `/puzzle` starts another.
round-impossible = I found no hand that makes that target under those rules.
round-unknown-word = I don't know { $word } here. Choose easy, medium or hard, a target, or house rules.
round-needs-the-bot = Rounds need me to be in the server. Here, you can still play `/daily`.
someone = Someone
duration = { $minutes ->
    [0] { $seconds } s
   *[other] { $minutes } min { $seconds } s
}
round-over = 🏁 Round over
round-ends = Ends { $ends }
round-set-by = A challenge: whoever set it cannot win it.
round-solved-alone = 🏆 Solved in { $time }.
round-timed_out = ⌛ Time's up.{ $near ->
    [0] {" "}Nobody solved it.
   *[other] {""}
}
round-answered = Solved.
round-skipped = ⏭️ Skipped.
round-stopped = 🛑 Stopped.
round-you-skipped = You skipped it.
round-you-stopped = You stopped it.
round-answer-wins = ✅ Correct! You won in { $time }. 🏆
round-answer-alone = ✅ Correct, in { $time }!
round-answer-scores = ✅ Correct! { $rank } in { $time }, for { B($points) } { $points ->
    [one] point.
   *[other] points.
}
round-answer-near = 🎯 { $miss } away, for { B($points) } points. You can still get closer.
round-answer-late = ✅ Correct, but the round had just ended.
round-answer-late-near = That makes { $value }, but the round had just ended.
round-answer-own = You set this one, so it is for the others to win.
round-answer-no-better = That makes { $value }. You already have those points, or more.
round-answer-shown = That makes { $value }, but someone has already shown how, so it does not score.
round-moved-on = That round has ended, and another has begun.
round-not-yours = Only whoever started it, or a moderator, can do that.
round-unsolvable = I can't find a solution to that one, so it would not be a fair challenge.
round-is-the-daily = That is the daily's hand, and a round would give it away.
match-title = 🏁 Round { $number } of { $rounds }
match-points = The first three score 3, 2 and 1. A right answer typed in the channel ends the round.
match-countdown = 10 points for exact, 7 within 5, and 5 within 10.
match-trial = A time trial: solve them all, as fast as you can.
match-last-call = ⏰ { B("Last call!") } { $player } has solved it. Ends { $ends }
match-finish = { $rank } { $player } · { $time } · +{ $points }
match-near = 🎯 { $player } · { $value } · +{ $points }
match-others = And { $count } more.
match-total = { $player } { B($points) }
match-score = 📊 { $scores }
match-over = 🏆 Match over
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
match-rounds-or-target = Is { $number } the number of rounds, or the target? Write `{ $number } rounds` or `target { $number }`.
trial-result = Solved { B($solved) } of { $rounds } in { B($time) }.
trial-record = 🌟 A new personal best!
trial-best = Your best is { $time }.
