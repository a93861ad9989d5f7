daily-hunt = 🔎 { $ways ->
    [one] Only one way
   *[other] { $found } of { $ways } ways found
}
daily-ways = 🔎 { $ways ->
    [one] There is only one way.
   *[other] There are { $ways } ways to find.
}
daily-ticket = A train ticket printed with the digits { $numbers }
daily-ended = The puzzle for { $day } has ended. `/daily` shows today's, and its Earlier button plays past ones.
daily-not-yet = There is no puzzle for { $day } yet. `/daily` shows today's.
daily-solved = 🎉 You solved the daily.
daily-unscored = It isn't scored, because you have seen the answers.
way-first_in_server = 🌟 First in the server to find it!
way-new = ✨ That way is new to you.
way-repeated = 🔁 You have already found that way. Reordering doesn't make a new one.
hunt-open = 🔎 { $found } of { $ways } ways to make 10
hunt-done = { $ways ->
    [one] 🔎 That is the only way to make 10.
   *[other] 🏆 You have found all { $ways } ways!
}
give-up-warning = Seeing the answers ends your scoring for { $day }, in every server. { $ways ->
    [0] It won't count towards your streak.
   *[other] Your solve and the ways you have found still stand.
}
recap = Yesterday: { B($numbers) } · { $solvers } solved
recap-rarest = 💎{"\u00a0"}Rarest way: { $names }
guard-daily = 🎫 { B($numbers) } is the daily, so no spoilers. Play it, or give up to see it privately.
guard-round = 🏁 That is this channel's open round, so no spoilers until it ends.
form-title = { $numbers } → { $target }
form-label = Your answer
form-help = Use each number once, with + - * / and brackets.
give-up-cancelled = Good luck! You are still in.
answer-taken = 🤫 I have your answer. Press the button, and only you will see the verdict.
answer-not-yours = That verdict is for { $player }.
answer-removed = For { $player } · I removed your message so that it spoils nothing.
labelled = { $label }: { $value }
names = { $names }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
}
daily-task = { $task } · { $stars }
daily-ping = { $role } Today's ticket is here.
daily-footer = Daily Make 10 · { $day }
daily-solvers = { $solvers ->
    [0] 🎫 Nobody has solved it yet
   *[other] ✅ { $solvers } solved
}
daily-server-streak = 🔥 Server streak { $days } days
bad-date = I can't be sure which date { $word } is. Write it like `2027-03-05` or `March 5`.
recap-way = { $way }{ $finders ->
    [0] {""}
   *[other] {" "}· found by { $finders }
}{ $mine ->
    [0] {""}
   *[other] {" "}✅
}
hunt-targets = 🎯 Now fill the white squares.
hunt-all-ten = 🏆 You have made every target that can be made!
square-kept = 🟩 It fills your square for { $value }, though. Now make 10.
square-repeated = 🔁 You have already made that one.
square-of-a-friend = { $value } is one of the daily's other targets, though.
streak-milestone = 🎊 A streak of { B($days) } days!
streak-save-earned = 🛟 You earned a streak save, and hold { $saves }. A missed day spends one.
share-unsolved = Make 10 first, and then you can share it.
hint-for-a-way = 💡 Another way:
hint-for-a-target = 💡 For { $target }:
hint-nothing-left = 🏆 You have found everything there is.
give-up-targets = The targets from 1 to 9:
archive-unranked = { $day } · Unranked: it doesn't count for streaks or boards.
archive-too-early = The archive begins in 2000.
daily-ends = Deadline: { $ends }
streak-save-spent = 🛟 A save covered the day that you missed. You hold { $saves }.
squares-explained = Make 10 to solve the day. Making 1 to 9 fills those squares too. Any that cannot be made is black.
share-unchanged = You have already shared this score. Find another way or target, and you can share again.
winners-week = 🏆 Last week's winners
winners-month = 🏆 Last month's winners
reminder = ⏰ Today's Make 10 is still open.
remind-on = ⏰ On days when you have not solved it by { B($time) } { $zone }, I will mention you in { $channel }, and in no other server. I stop if you press Remind me again, or ignore three in a row.
remind-off = 🔕 I will not remind you.
remind-needs-posts = Reminders need the daily post, which is off here.
remind-hidden = You are hidden, and a reminder would name you. `/privacy` can show you again.
daily-gave-up = You have seen the answers, so nothing more is scored today.
share-solved = 🎉 { $player } solved the daily Make 10!
share-details = { $day } · { $hints ->
    [0] No hints
    [one] 1 hint
   *[other] { $hints } hints
} · 🔥 Streak { $streak }
share-extras = Ways found: { $found } of { $ways } · Targets from 1 to 10:
