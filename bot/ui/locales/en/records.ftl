stats-title = 📅 { $player }
stats-streak = 🔥 Streak { B($streak) } · Best { B($best) } · 🛟 Saves { B($saves) }
stats-totals =
    Days solved { B($days) } · Ways { B($ways) } · Targets { B($targets) }
    Hints { B($hints) } · Rounds won { B($rounds) }
stats-legend = 🟩 solved · 🟨 every way
stats-calendar = A calendar of the last five weeks. Days solved: { $solved }.
top-week = 🏆 This week, from { $first }
top-all = 🏆 All time
top-alone = 🔎 ways and targets found · 💡 hints. Ask in a server to see its board.
top-unknown-period = I don't know { $word }. Choose `week`, `month`, `last week`, `last month`, `all` or `rounds`.
privacy =
    - Your Discord id, and the ids of the servers where you have played.
    - Your display name in each of those, for its board, unless you are hidden.
    - For each daily: the ways and targets you found, the hints you took and whether you gave up.
    - Your points and wins in rounds, your best times, and your part in a round or match while it lasts.
    - Your training rating, and your last 500 training puzzles.
    - Your reminder, if you asked for one, and any medal that a post has announced in the last week.

    I never store your messages.
privacy-unknown = I don't know { $word }. Choose `hide`, `show`, `export` or `delete`.
privacy-press = Press the button, and only you will see your data.
privacy-hide = You are now hidden from boards, and your name is coming off the last week's daily posts. Older posts keep it, as do my other messages that are already sent.
privacy-show = You now appear on boards and in recaps.
privacy-export = Everything that I store about you
privacy-confirm = { $player }, delete your solves, streak, rating and places on every board? This cannot be undone.
privacy-erased = Everything that I stored about you is deleted, and your name is coming off the last week's daily posts. Older posts keep it, as do my other messages that are already sent.
stats-unlisted = I have no record of theirs to show here.
privacy-title = 🔒 What I store about you
privacy-link = Privacy policy: <{ $url }>
privacy-contact = Contact: { $contact }
privacy-kept = Cancelled. Nothing was deleted.
top-month = 🏆 This month
top-rounds = 🏆 Rounds and matches
top-daily-row = { $rank } { $player } · { B($first) } { $first ->
    [one] day
   *[other] days
} · 🔎{ $second } · 💡{ $third }
top-daily-empty = Nobody yet. Try `/daily`!
top-daily-legend = Ranked by days solved, then 🔎 ways and targets found, then fewer 💡 hints.
top-rounds-row = { $rank } { $player } · { B($first) } { $first ->
    [one] point
   *[other] points
} · 🏁{ $second }
top-rounds-empty = Nobody yet. Try `/puzzle` or `/match`!
top-rounds-legend = Ranked by points, then 🏁 rounds won. Only dealt puzzles with their usual targets count, in matches that two or more played.
stats-legend-missed = 🟪 saved · 🟦 outage
stats-rating = 📈 Training rating { B($rating) }, after { $puzzles ->
    [one] 1 puzzle
   *[other] { $puzzles } puzzles
}
stats-rating-chart = A line chart of the training rating, from { $first } to { $last }
stats-best = ⏱️ { B($time) } · { $rounds } × { $limit } · { $deal }
top-last_week = 🏆 Last week, from { $first }
top-last_month = 🏆 Last month
privacy-hint-kept = A hint that you took in an open round is remembered until that round ends.
