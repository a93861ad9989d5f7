verdict-correct = ✅ Correct! That makes { $target }.
verdict-wrong_value = That makes { $value }, not { $target }.
verdict-joined_digits = Digits cannot be joined: { $numbers } { $count ->
    [one] is
   *[other] are
} not in the hand.
verdict-not_in_hand = { $numbers } { $count ->
    [one] is
   *[other] are
} not in the hand.
verdict-used_too_often = { $numbers } { $count ->
    [one] is
   *[other] are
} used too many times.
verdict-unused = { $numbers } { $count ->
    [one] is
   *[other] are
} not used.
verdict-wrong_order = The numbers must keep their order.
verdict-leading_minus = A minus sign in front of a number is not allowed in this puzzle.
verdict-division_by_zero = That divides by zero.
check-cannot-see = I can't see any text in that message. Try right-clicking it, then Apps → Check answer.
compare-same = 🤝 You found that way too.
compare-different = ✨ Their way is different from yours.
compare-unsolved = Solve it first, then compare.
verdict-leading_zero = A number cannot begin with 0: see { $found }.
verdict-false_claim = That makes { $value }, not { $found }.
wrong-step = { $step } is { $value }, not { $said }.
working = Working: { $steps }
left-to-right = From left to right it would make { $target }, but × and ÷ come before + and −. Add brackets.
as-factorial = If that last `!` is a factorial, it needs the house rule { $rules }.
check-my-own = That message is mine. Put your answer after the command, or reply to a friend's.
verdict-needs_rule = { $found } needs the house rule { $rules }, which is off for this puzzle.
verdict-undecided = That is too large or too intricate for me to decide.
verdict-banned_operator = { $found } is banned in this puzzle.
verdict-no_value = A step has no value, as 0^0 and √(−1) have none.
verdict-step_not_whole = Every step must be a whole number above 0, and one is not: { $found }
verdict-step_not_integer = Every step must be an integer, and one is not: { $found }
verdict-needs_brackets = The answer must be one line with no brackets, where only the first number may have a sign.
verdict-not_left_to_right = The answer must be one line that is worked from left to right, where only the first number may have a sign.
verdict-rough_value = That makes about { $found }, not { $target }.
needs-rule = It would need the house rule { $rules }.
check-in-private = 🤫 That is a go at the daily. Press the button, and only you will see the verdict.
verdict-wrong_step = One step of the working is wrong.
reading-not-yours = Those buttons are for { $player }.
cross = ❌ { $cause }
as-read-correct = ✅ As I read it, that makes { $target }.
as-read-unmarked = As I read it, that makes { $target }.
as-read-wrong_value = As I read it, that makes { $value }, not { $target }.
as-read-outcome = As I read it: { $outcome }
no-mark = I give no mark, since I may have missed part of the answer or the puzzle. Edit sends it exactly.
no-whole-sum = I found no whole sum there. Write it with signs, such as `1*2*3+4`.
not-for-today = Those are not today's numbers, so it does not count for the daily.
form-puzzle = Puzzle
