daily-title = 🎫 Daily Make 10 · { $day }
daily-facts =
    Difficulty { $stars }
    Deadline: { $ends }
daily-hunt = { $ways ->
    [one] there is only one way
   *[other] { $found } of { $ways } ways found
}
daily-progress = ✅ { $solvers } solved · 🔎 { $hunt }
daily-ways = 🔎 { $ways ->
    [one] There is only one way.
   *[other] There are { $ways } ways to find.
}
daily-ticket = A train ticket printed with the digits { $numbers }
daily-ended = The puzzle for { $day } has ended. `/daily` shows today's.
daily-not-yet = There is no puzzle for { $day } yet. `/daily` shows today's.
daily-solved = 🎉 You solved the daily.
daily-unscored = It isn't scored, because you have seen the answers.
way-first_in_server = 🌟 First in the server to find it!
way-new = ✨ That way is new to you.
way-repeated = 🔁 You have already found that way. Reordering doesn't make a new one.
hunt-open = 🔎 { $found } of { $ways } ways. Find another?
hunt-done = { $ways ->
    [one] That is the only way.
   *[other] 🏆 You have found all { $ways } ways!
}
share = Share it, with no spoilers:
give-up-warning = Seeing the answers ends your scoring for { $day }, in every server. { $ways ->
    [0] It won't count towards your streak.
   *[other] Your solve and the ways you have found still stand.
}
recap = { B("Yesterday:") } { B($numbers) } · { $solvers } solved
recap-finders = found by { $count }
recap-unfound = Nobody found:
recap-rarest = 💎 rarest: { $names }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
}
recap-only = found by { $names }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
}
guard-daily = 🎫 { B($numbers) } is the daily, so no spoilers. Play it, or give up to see it privately.
guard-round = 🏁 That is this channel's open round, so no spoilers until it ends.
form-title = { $numbers } → { $target }
form-label = Your answer
form-help = Use each number once, with + - * / and brackets.
give-up-cancelled = Good luck! You are still in.
answer-taken = 🤫 I have your answer. Press the button, and only you will see the verdict.
answer-not-yours = That verdict is for { $player }.
answer-removed = For { $player } · I removed your message so that it spoils nothing.
