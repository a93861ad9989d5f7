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
check-cannot-see = I can't see any text in that message. Try right-clicking it, then Apps → Check answer.
compare-same = 🤝 You found that way too.
compare-different = ✨ Their way is different from yours.
compare-unsolved = Solve it first, then compare.
verdict-leading_zero = ❌ A number cannot begin with 0: see { $found }.
verdict-false_claim = ❌ That makes { $value }, not { $found }.
wrong-step = { $step } is { $value }, not { $said }.
working = Working: { $steps }
left-to-right = From left to right it would make { $target }, but × and ÷ come before + and −. Add brackets.
as-factorial = If that last `!` is a factorial, it needs the house rule { $rules }.
other-target = That does make { $value }, but it is no answer for { $target }.
which-hand = That makes { $value }, but { $number } may be digits joined together. Which hand is it for? Add `for` and the hand.
check-my-own = That message is mine. Put your answer after the command, or reply to a friend's.
verdict-needs_rule = { $found } needs the house rule { $rules }, which is off for this puzzle.
verdict-undecided = That is too large or too intricate for me to decide.
verdict-banned_operator = ❌ { $found } is banned in this puzzle.
verdict-no_value = ❌ A step has no value, as 0^0 and √(−1) have none.
verdict-step_not_whole = ❌ Every step must be a whole number above 0, and one is not: { $found }
verdict-rough_value = ❌ That makes about { $found }, not { $target }.
needs-rule = It would need the house rule { $rules }.
check-in-private = 🤫 That is a go at the daily. Press the button, and only you will see the verdict.
verdict-wrong_step = ❌ One step of the working is wrong.
one-reading = 🤔 I'm not sure that I understood everything. This is how I read it:
which-reading = 🤔 I can read that in more than one way. Which is meant?
reading = { B($letter) }: { $label }
reading-place = Answer { $place } in the message
reading-as-written = As it is written
reading-left-to-right = From left to right
reading-another-way = Read another way
unclear-words = I can't put those words together as one answer. Write it with signs and brackets.
too-much-arithmetic = That message has more numbers and signs than I can sort through. Send the answer by itself.
reading-hidden = 🔒 Hidden while the puzzle is in play. Edit shows it to whoever wrote it.
reading-not-yours = Those buttons are for { $player }.
other-answers = That was the last answer in your message. Send { $count ->
    [one] the other one by itself
   *[other] each of the others by itself
}, so that it counts too.
