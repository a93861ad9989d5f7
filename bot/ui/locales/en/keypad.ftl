keypad-how = Tap a number, a sign and another number. Use them all.
keypad-missed = That makes { $value }, not { $target }. Undo, or clear and try again.
keypad-not-allowed = That step can't be made. Try another.
key-join = Join
key-undo = Undo
key-clear = Clear
key-send = Send
