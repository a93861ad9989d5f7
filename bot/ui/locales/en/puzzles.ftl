task = Make { B($target) } with { B($numbers) }
range = { $first } to { $last }
two-numbers = { $first } and { $second }
ways-and-difficulty = { $ways ->
    [one] Only one way
   *[other] { $ways } ways
} · Difficulty { $stars }
impossible = 🚫 Impossible.
nearest = The nearest is { B($value) }:
range-gaps = 🚫 Impossible: { $targets }
range-gave-up = ⌛ I gave up before I had an answer for { $targets }.
count = { $ways ->
    [one] { B("1") } way
   *[other] { B($ways) } ways
} · { $patterns ->
    [one] { B("1") } pattern
   *[other] { B($patterns) } patterns
}
count-lines = { $ways ->
    [one] { B("1") } way
   *[other] { B($ways) } ways
}, where each line is one way
count-legend = Ways are truly different solutions. Patterns also count each order of working.
ways = { $ways ->
    [one] There is only one way:
   *[other] { $ways } ways, easiest first:
}
equivalents = { $count ->
    [one] That makes { B($value) }, and has no other arrangement:
   *[other] { B($count) } arrangements of that pattern, each making { B($value) }:
}
page = Page { $page } of { $pages }

hint-label = 💡 { $level }.
hint-solvable = It can be done.
hint-addition = It can be done without multiplying or dividing.
hint-multiplication = Try multiplying. No division is needed.
hint-division = Try a division that comes out whole.
hint-fraction = You need a fraction along the way.
hint-try_fraction = Try a fraction along the way.
hint-last-step = The last step is { $step }
hint-goal = { $value } from { $numbers }
hint-goals = { $first }, and { $second }
hint-smaller = Make { $goals }.

survey-title = Every hand of { $size } numbers for { $target }, from { $lowest } to { $highest }
survey-solvable = { B($solvable) } of { $hands } can be solved ({ $percent }%).
survey-single = Hands with just one pattern: { B($count) }
survey-famous = Famously hard ({ B($count) }): { $hands }
survey-legend = Each bar counts the hands with that many patterns. A famously hard hand has one, and it needs a fraction. The file leaves out the solution of any puzzle that is in play here.
survey-chart = A bar chart of hands by number of patterns. { $solvable } of { $hands } have at least one.
survey-table = Every hand, with its ways, patterns, stars and easiest solution
survey-table-uncounted = Every hand, and whether it can be solved
survey-uncounted = Counting every hand's ways would be slow, so the file says only which can be solved.
survey-in-limits = The file says which hands I found a solution for. I don't try huge numbers or steps like √2.
comma = ,{" "}
date-pattern = y-MM-dd
task-with-rules = { task } · { $rules }
range-line = { B($target) } = { $solution }
equivalents-legend = Only the two sides of a + or a × change places. Regrouping makes another pattern: 1 + 2 + 3 means (1 + 2) + 3.
none-in-limits = 🔍 I found no solution. One could still exist with huge numbers or steps like √2, which I don't try.
range-gaps-in-limits = 🔍 I found no solution for: { $targets }
hint-join = Write some digits together.
hint-power = Try a power.
hint-root = Try a square root.
hint-factorial = Try a factorial.
chart-title = Make { $target } with { $size } numbers, { $lowest }-{ $highest }
chart-patterns = Patterns
chart-hands = Hands
hint-for-the-game = 💡 { $task } is in play. Press Hint, and only you will see it.
hint-for-others = For another puzzle: { $example }
under-classic-rules = That is under the classic rules. For the rules played here, add { $rules }.
hint-double_factorial = Try a double factorial.
hint-decimal = Try a decimal point.
targets-count = It makes { B($count) } of those { $total }.
targets-gap = It cannot make { $target }.
targets-gap-in-limits = I found no way to make { $target }.
targets-legend = Green squares can be made.
targets-grid = A grid of { $total } targets, with the { $count } that can be made in green
deal-target = Make { $target }
deal-size = { $size } numbers
deal-pool = from { $lowest }–{ $highest }
deal-large = { $large } large
targets-gaps = { B($gaps) }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
}
