round-title = 🏁 早解き勝負
round-still-open = 🏁 この問題がまだ出題中です。
round-how = 「遊ぶ」を押すか、式をそのまま書き込んでください。
round-how-button = 「遊ぶ」を押してください。このチャンネルに書き込まれた式は読めません。
round-won = 🏆 勝者は { $winner }（{ $time }）
round-ended = その勝負は終了しました。`/早解き` で次の問題を出せます。
round-impossible = そのルールでその数を作れる問題が見つかりませんでした。
round-unknown-word = { $word } は指定できません。「かんたん」「ふつう」「むずかしい」、作る数、追加ルールを指定してください。
round-needs-the-bot = 早解き勝負は、ボットが参加しているサーバーで遊べます。`/今日の問題` はここでも遊べます。
someone = 匿名さん
duration = { $minutes ->
    [0] { $seconds }秒
   *[other] { $minutes }分{ $seconds }秒
}
round-over = 🏁 勝負終了
round-ends = 締め切り：{ $ends }
round-set-by = 挑戦状です。出題した本人は勝者になれません。
round-solved-alone = 🏆 { $time }でクリア
round-timed_out = ⌛ 時間切れです。{ $near ->
    [0] 正解者はいませんでした。
   *[other] {""}
}
round-answered = 正解が出ました。
round-skipped = ⏭️ この問題は飛ばしました。
round-stopped = 🛑 中止しました。
round-you-skipped = パスしました。
round-you-stopped = 中止を受け付けました。
round-answer-wins = ✅ 正解！ { $time }で、あなたの勝ちです 🏆
round-answer-alone = ✅ 正解！ タイムは{ $time }です。
round-answer-scores = ✅ 正解！ { $rank } { $time }で { B($points) } 点です。
round-answer-near = 🎯 差は { $miss }、{ B($points) } 点です。もっと近い式も送れます。
round-answer-late = ✅ 正解！ でも、ひと足違いで終了していました。
round-answer-late-near = { $value } になりますが、ひと足違いで終了していました。
round-answer-own = 出題した本人は解答できません。
round-answer-no-better = { $value } になりますが、その点数はもう獲得しています。
round-answer-shown = { $value } になりますが、もう公開された答えなので得点になりません。
round-moved-on = その問題は終了し、次の問題が始まっています。
round-not-yours = この操作は、始めた人かモデレーターだけができます。
round-unsolvable = 解が見つからないので、その問題は出題できません。
round-is-the-daily = それは今日の問題と同じ数字なので、出題できません。
match-title = 🏁 第{ $number }問（全{ $rounds }問）
match-points = 先着3人に 3点・2点・1点。チャンネルに正解を書くと、その問題は終了します。
match-countdown = ぴったりで10点、差が5以内で7点、10以内で5点です。
match-trial = タイムアタックです。全問をできるだけ速く解きましょう。
match-last-call = ⏰ { B("まもなく終了！") } { $player } が正解 · 締め切り：{ $ends }
match-finish = { $rank } { $player } · { $time } · +{ $points }
match-near = 🎯 { $player } · { $value } · +{ $points }
match-others = ほか{ $count }人
match-total = { $player } { B($points) }
match-score = 📊 { $scores }
match-over = 🏆 試合終了
match-row = { $rank } { $player } · { B($points) } 点
match-points-in-all = 🎯 合計 { B($points) } 点
match-nobody = 得点した人はいませんでした。
match-stopped = 🛑 途中で中止されました。
match-idle = 💤 参加者がいないため終了しました。
match-none = ここでは今、何も出題されていません。
match-between-rounds = 試合中です。まもなく次のカードが出ます。
match-needs-permissions = 試合をするには、ボットに「チャンネルを見る」と「メッセージを送信」の権限が必要です。
match-bad-rounds = 試合は 2〜{ $limit }問で指定してください。1問だけなら `/早解き` をどうぞ。
match-bad-time = 1問の時間は { $shortest }〜{ $longest }秒で指定してください。
match-rounds-or-target = { $number } は問題の数ですか、作る数ですか？ 「{ $number }問」か「{ $number }を作る」と書いてください。
trial-result = 全{ $rounds }問中 { B($solved) } 問正解 · 合計 { B($time) }
trial-record = 🌟 自己ベスト更新！
trial-best = 自己ベストは{ $time }です。
