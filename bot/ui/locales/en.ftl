## Puzzles and solutions

task = Make **{ $target }** with **{ $numbers }**
task-in-order = Make **{ $target }** with **{ $numbers }** in order
range = { $first } to { $last }
numbers = { $list }
two-numbers = { $first } and { $second }
ways-and-difficulty = { $ways ->
    [one] Only one way
   *[other] { $ways } ways
} · Difficulty { $stars }
impossible = 🚫 Impossible.
nearest = The nearest is **{ $value }**:
range-gaps = 🚫 Impossible: { $targets }
range-gave-up = ⌛ I gave up before settling { $targets }.
count = { $ways ->
    [one] **1** way
   *[other] **{ $ways }** ways
} · { $patterns ->
    [one] **1** pattern
   *[other] **{ $patterns }** patterns
}
count-legend = -# Ways are truly different solutions. Patterns also count each order of working.
ways = { $ways ->
    [one] There is only one way:
   *[other] { $ways } ways, easiest first:
}
equivalents = { $count ->
    [one] That makes **{ $value }**, and has no other arrangement:
   *[other] **{ $count }** arrangements of that pattern, each making **{ $value }**:
}
page = -# Page { $page } of { $pages }

hint-label = 💡 { $level }.
hint-solvable = It can be done.
hint-addition = It can be done without multiplying or dividing.
hint-multiplication = Try multiplying. No division is needed.
hint-division = Try a division that comes out whole.
hint-fraction = You need a fraction along the way.
hint-last-step = The last step is { $step }
hint-goal = { $value } from { $numbers }
hint-goals = { $first }, and { $second }
hint-smaller = Make { $goals }.

survey-title = ### Every four-number hand for { $target }, from { $lowest } to { $highest }
survey-solvable = **{ $solvable }** of { $hands } can be solved ({ $percent }%).
survey-single = Hands with just one pattern: **{ $count }**
survey-famous = Famously hard (**{ $count }**): { $hands }
survey-legend = -# Each bar counts the hands with that many patterns. A famously hard hand has one, and it needs a fraction.
survey-chart = A bar chart of hands by number of patterns. { $solvable } of { $hands } have at least one.
survey-table = Every hand, with its ways, patterns and stars

## Verdicts

verdict-correct = ✅ Correct! That makes { $target }.
verdict-wrong_value = ❌ That makes { $value }, not { $target }.
verdict-joined_digits = ❌ Digits cannot be joined: { $numbers } { $count ->
    [one] is
   *[other] are
} not in the hand.
verdict-not_in_hand = ❌ { $numbers } { $count ->
    [one] is
   *[other] are
} not in the hand.
verdict-used_too_often = ❌ { $numbers } { $count ->
    [one] is
   *[other] are
} used too many times.
verdict-unused = ❌ { $numbers } { $count ->
    [one] is
   *[other] are
} not used.
verdict-wrong_order = ❌ The numbers must keep their order.
verdict-leading_minus = ❌ A minus sign in front of a number is not allowed in this puzzle.
verdict-division_by_zero = ❌ That divides by zero.
check-which-hand = That makes { $value }, but { $number } may be digits joined together. Which hand is it for? Add `for` and the hand.
check-cannot-see = I can't see any text in that message. Try right-clicking it, then Apps → Check answer.
compare-same = 🤝 You found that way too.
compare-different = ✨ Their way is different from yours.
compare-unsolved = Solve it first, then compare.

## The daily

daily-title = ### 🎫 Daily Make 10 · { $day }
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
share = -# Share it, with no spoilers:
give-up-warning = Seeing the answers ends your scoring for { $day }, in every server. { $ways ->
    [0] It won't count towards your streak.
   *[other] Your solve and the ways you have found still stand.
}
recap = **Yesterday: { $numbers }** · { $solvers } solved
recap-finders = found by { $count }
recap-unfound = -# Nobody found:
recap-rarest = 💎 rarest: { $names }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
}
recap-only = found by { $names }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
}
guard-daily = 🎫 Making 10 with **{ $numbers }** is the daily for { $day }, so no spoilers. Play it, or give up to see it privately.
guard-round = 🏁 That is this channel's open round, so no spoilers until it ends.
form-title = { $numbers } → { $target }
form-label = Your answer
form-help = Use each number once, with + - * / and brackets.

## Rounds

round-title = ### 🏁 First right answer wins
round-still-open = ### 🏁 This round is still open
round-how = -# Type your answer here, or press Answer.
round-how-button = -# Press Answer, or mention me with your answer.
round-won = ✅ { $winner } won the round! 🏆
round-too-late = ✅ Correct, but someone got there just before you.
round-timed-out = ⌛ Time's up. Nobody solved it.
round-given-up = 🏳️ Round over.
round-ended = That round has ended. `/puzzle` starts another.
round-impossible = No hand of four digits makes { $target }.
round-unknown-word = I don't know { $word }. Choose easy, medium or hard, or a target.
round-needs-the-bot = Rounds need me to be in the server. Here, you can still play `/daily`.

## Stats and privacy

stats-title = ### 📅 { $player }
stats-streak = 🔥 Streak **{ $streak }** · Best **{ $best }**
stats-totals = Days solved **{ $days }** · Ways **{ $ways }** · Hints **{ $hints }** · Rounds won **{ $rounds }**
stats-legend = -# 🟩 solved · 🟨 every way · 🟦 bot was down · Weeks start on Monday
stats-calendar = A calendar of the last five weeks. Days solved: { $solved }.
top-week = ### 🏆 This week, from { $monday }
top-all = ### 🏆 All time
top-row = { $rank } { $player } · { $days ->
    [one] **1** day
   *[other] **{ $days }** days
} · 🔎{ $ways } · 💡{ $hints }
top-empty = Nobody yet. Try `/daily`!
top-legend = -# Ranked by days solved, then 🔎 ways found, then fewer 💡 hints.
top-alone = -# 🔎 ways found · 💡 hints. Ask in a server to see its board.
top-unknown-period = I don't know { $word }. Choose `week` or `all`.
privacy =
    ### 🔒 What I store about you
    - Your Discord id, and the ids of the servers where you have played.
    - For each daily: the ways you found, the hints you took and whether you gave up.
    - How many rounds you have won.

    I never store your messages or your name.
privacy-unknown = I don't know { $word }. Choose `hide`, `show`, `export` or `delete`.
privacy-press = Press the button, and only you will see your data.
privacy-hide = You are now hidden from boards and recaps.
privacy-show = You now appear on boards and in recaps.
privacy-export = Everything that I store about you
privacy-confirm = Delete your solves, streak and places on every board? This cannot be undone.
privacy-erased = Everything that I stored about you is deleted.

## Setup

setup-on = ✅ The daily is posted in { $channel } at **{ $time }** { $zone }.
setup-next = Next post: { $when } ({ $countdown })
setup-off = The daily post is off. `/daily` still works.
setup-language = Language: { $language }
language-en = English
language-ja = 日本語
language-auto = the server's Discord language
setup-needs-server = Setup is for a server that I have been added to.
setup-needs-permission = Only someone with Manage Server can change the setup.
setup-twice = Give at most one channel, one time and one language.
setup-bad-time = { $word } is not a time from 00:00 to 23:59.
setup-bad-zone = I don't know the time zone { $word }. Try a city, such as `Tokyo` or `America/New_York`.
setup-bad-channel = I can't find that text channel in this server.
setup-channel-gone = That channel is gone. Choose another.
setup-cannot-post = I can't post in { $channel }: I need the { $permission } permission there. Nothing has changed.
setup-without-view_channel = ⚠️ I can't post there until I have { $permission }.
setup-without-send_messages = { setup-without-view_channel }
setup-without-attach_files = -# Without { $permission } there, the post has no ticket picture.
setup-without-read_message_history = -# Without { $permission } there, a post cut short by a crash is skipped.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-attach_files = Attach Files
permission-read_message_history = Read Message History

## Trouble

warning = ⚠️ { $cause }
example = Example: { $example }
example-make = `!make10 3478` or `!make 7 with 1234`
example-steps = `!steps 3478`
example-count = `!count 1234`
example-ways = `!ways 1234`
example-equivalent = `!equivalent (1/9+1)*9`
example-check = `!check 8/(1-1/5) for 1158`
example-hint = `!hint 3478`
example-survey = `!survey 24 with 1-13`
example-daily = `!daily`, or `!daily 8/(1-1/5)` to answer
example-puzzle = `!puzzle hard` or `!puzzle 24`
example-stats = `!stats`
example-top = `!top all`
example-setup = `!setup #channel 09:00 Asia/Tokyo en`
example-privacy = `!privacy export`
example-help = `!help`
example-answer = `8/(1-1/5)`
problem-no_numbers = I need some numbers.
problem-too_many_numbers = That is too many numbers. The limit for this is { $limit }.
problem-number_out_of_range = Each number must be from 0 to { $limit }.
problem-target_out_of_range = The target must be within ±{ $limit }.
problem-too_many_targets = A range can hold up to { $limit } targets.
problem-survey_too_wide = A survey can span up to { $limit } numbers.
problem-not_whole = Only whole numbers from 0 up can be used (see { $found } at character { $at }).
problem-bad_target = The target must be a whole number.
problem-bad_survey = A survey takes one whole-number target and a range of numbers.
problem-two_targets = That names two different targets.
problem-one_target_only = This takes one target. Only `!make` takes a range.
problem-target_or_number = Is { $found } the target, or one of the numbers? Write the target, then `with`, then the numbers.
problem-unclear_grouping = I can't tell how the digits at character { $at } are grouped. Put just spaces between whole numbers.
problem-too_long = That is too long. The limit is { $limit } characters.
problem-no_answer = I can't find any arithmetic there.
problem-several_steps = That is several steps. Write them as one expression, with brackets.
problem-unexpected = I can't read { $found } at character { $at }.
problem-missing_number = A number is missing next to { $found } at character { $at }.
problem-missing_operator = An operator is missing before { $found } at character { $at }.
problem-unclosed_bracket = The { $found } at character { $at } is never closed.
problem-unopened_bracket = The { $found } at character { $at } closes nothing.
problem-ambiguous_division = That is ambiguous: is the part from character { $at } inside the division? Add brackets or a ×.
problem-forbidden_operation = Only + − × ÷ are allowed: no powers, roots or factorials (see { $found } at character { $at }).
problem-leading_minus = Write it without a minus sign in front of a number.
divides-by-zero = That divides by zero.
gave-up = ⌛ I gave up before the search finished, so there may still be a solution.
busy = ⏳ Sorry, I'm busy right now. Please try again in a moment.
already-searching = ⏳ I'm still busy with your last search. Please ask again when it is done.
slow-down = That is a lot at once. Please wait a few seconds.
storage-unavailable = I can't reach my records right now. Please send that again in a moment.
unexpected-error = Something went wrong on my side. It has been logged.
no-attach-files = -# I need the Attach Files permission here to send the picture or file.
answered-for = -# For { $player }
remove-it-yourself = -# Please delete your message so that it spoils nothing. The Answer button is private.
answered-privately = I have answered privately.

## Buttons

button-steps = Steps
button-ways = All ways
button-previous = ◀ Previous
button-next = Next ▶
button-next-hint = Next hint
button-show-answer = Show the answer
button-answer = Answer
button-hint = Hint
button-give-up = Give up
button-show-ways = Show the answers
button-try-again = Try again
button-another-way = Another way
button-compare = Compare with mine
button-top-all = All time
button-top-week = This week
button-hide = Hide me from boards
button-show = Show me on boards
button-export = Export my data
button-delete = Delete my data
button-erase = Yes, delete everything

## Help

help =
    ### 🎫 Make 10
    `!make10 3478`
    `!make 7 with 1234`
    -# Use each number once, with + − × ÷ and brackets. Add `in order` to keep their order.
    {"**Play**"}
    `!daily` today's challenge
    `!puzzle hard` a channel race
    `!check 8/(1-1/5)` a verdict
    `!check` as a reply to a friend
    `!stats` · `!top` streak and board
    {"**Explore**"}
    `!hint 3478` · `!steps 3478`
    `!count 1234` · `!ways 1234`
    `!make 1-10 with 1234`
    `!equivalent (1/9+1)*9`
    `!survey 24 with 1-13`
    {"**Settings**"}
    `!setup #channel 09:00 Asia/Tokyo`
    `!privacy` your data
help-prefix = -# In Discord, each also works as a slash command or after a mention.
help-no-prefix = -# I can't read `!` commands in channels. Use slash commands, or mention me.

terminal-welcome = Make 10. Try !make10 3478, !daily or !help. Type a button's number to press it, and Ctrl-D to leave.
not-understood = That is not a command that I know. `help` lists them.
terminal-form = { $title }  Type your answer:
terminal-saved = Saved { $path }
terminal-you = You

## Slash commands

slash-make10 = Make 10 from your numbers
slash-make = Make any target, or
slash-steps = Work through a solution step by step
slash-count = Count the solutions, with no spoilers
slash-ways = List every way, easiest first
slash-equivalent = List the rearrangements of an expression
slash-check = Check an answer
slash-hint = Get one hint at a time
slash-survey = Chart every four-number hand for a target
slash-daily = Play today's challenge
slash-puzzle = Start a round: the first right answer wins
slash-stats = Show your streak and calendar
slash-top = Show the server's board
slash-setup = Choose where and when the daily is posted
slash-privacy = See, hide, export or delete your data
slash-help = Show what I can do
menu-check = Check answer
option-numbers = Digits such as 3478, or numbers such as 10 10 4 4
option-target = A whole number such as 24, or a range such as 1-10
option-in-order = Keep the numbers in their order
option-puzzle = Such as 3478, or 24 with 3 3 8 8
option-expression = Arithmetic such as 8/(1-1/5)
option-daily-answer = Your answer. Only you see the verdict
option-one-target = The number to make (10 if left out)
option-span = The numbers to draw from, such as 1-13 (0-9 if left out)
option-difficulty = How hard the hand should be
option-period = This week or all time
option-channel = Where to post the daily
option-time = When to post it, such as 09:00
option-timezone = The time zone, such as Asia/Tokyo
option-language = The language of public messages
option-off = Stop posting the daily
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
problem-unknown_rule = I don't know the rule { $found }.
problem-classic_only = Counting and rating work only under the classic rules, in any order or `in order`.
verdict-leading_zero = ❌ A number cannot begin with 0: see { $found }.
verdict-false_claim = ❌ That makes { $value }, not { $found }.
