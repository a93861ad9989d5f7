stats-title = 📅 { $player }
stats-streak = 🔥 Streak { B($streak) } · Best { B($best) }
stats-totals = Days solved { B($days) } · Ways { B($ways) } · Hints { B($hints) } · Rounds won { B($rounds) }
stats-legend = 🟩 solved · 🟨 every way · 🟦 bot was down · Weeks start on Monday
stats-calendar = A calendar of the last five weeks. Days solved: { $solved }.
top-week = 🏆 This week, from { $monday }
top-all = 🏆 All time
top-row = { $rank } { $player } · { $days ->
    [one] { B("1") } day
   *[other] { B($days) } days
} · 🔎{ $ways } · 💡{ $hints }
top-empty = Nobody yet. Try `/daily`!
top-legend = Ranked by days solved, then 🔎 ways found, then fewer 💡 hints.
top-alone = 🔎 ways found · 💡 hints. Ask in a server to see its board.
top-unknown-period = I don't know { $word }. Choose `week` or `all`.
privacy =
    - Your Discord id, and the ids of the servers where you have played.
    - Your display name in each of those, for its board, unless you are hidden.
    - For each daily: the ways you found, the hints you took and whether you gave up.
    - How many rounds you have won.

    I never store your messages.
privacy-unknown = I don't know { $word }. Choose `hide`, `show`, `export` or `delete`.
privacy-press = Press the button, and only you will see your data.
privacy-hide = You are now hidden from boards and recaps.
privacy-show = You now appear on boards and in recaps.
privacy-export = Everything that I store about you
privacy-confirm = { $player }, delete your solves, streak and places on every board? This cannot be undone.
privacy-erased = Everything that I stored about you is deleted.
stats-whose = Mention one friend to see their record.
stats-unlisted = I have no record of theirs to show here.
privacy-title = 🔒 What I store about you
privacy-link = Privacy policy: <{ $url }>
privacy-contact = Contact: { $contact }
privacy-kept = Cancelled. Nothing was deleted.
