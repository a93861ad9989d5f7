help =
    { B("Play") }
    `{ $p }daily` today's ticket
    `{ $p }puzzle` · `{ $p }match` race the channel
    `{ $p }train` practise alone
    `{ $p }check 1*2*3+4` a verdict
    `{ $p }check` as a reply to a friend
    `{ $p }stats` · `{ $p }top` streak and board
    { B("Solve") }
    `{ $p }make10 3478`
    `{ $p }make 7 with 1234`
    `{ $p }hint 3478` · `{ $p }ways 1234`
    `{ $p }rules` powers, Countdown and more

terminal-welcome = Make 10. Try !make10 3478, !daily or !help. Type a button's number to press it, and Ctrl-D to leave.
terminal-saved = Saved { $path }
terminal-you = You
help-title = 🎫 Make 10
help-rules = Use each number once, with + − × ÷ and brackets.
help-slash =
    { B("Play") }
    `/daily` today's ticket
    `/puzzle` · `/match` race the channel
    `/train` practise alone
    `/check` a verdict
    Apps → Check answer, on a friend's message
    `/stats` · `/top` streak and board
    { B("Solve") }
    `/make10` · `/make` any target
    `/hint` · `/ways`
    `/rules` powers, Countdown and more
help-more = `{ $p }help hint` explains a command. There is a page for each: { $names }.
help-more-slash = `/help command:hint` explains a command. There is a page for each: { $names }.
terminal-field = { $label }:
terminal-filled-field = { $label } (Enter keeps { $filled }):
as-i-read-it = As I read it:
skipped = I skipped { $words }.
nothing-changed-yet = Nothing changes until you press the button.
form-edit = What shall I do?
form-command = Command
form-words = Details
welcome =
    Make 10 from four digits, with + − × ÷ and brackets.
    { B("1 2 3 4") } → 1 × 2 × 3 + 4
    There is a new ticket every day, and an admin can have it posted here.
rules-example = With { B("1 2 3 4") }: 2 × 3 = 6, then 6 + 4 = 10, then 10 × 1 = { B("10") }.
