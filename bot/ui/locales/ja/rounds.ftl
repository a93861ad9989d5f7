round-title = 🏁 早解き勝負
round-still-open = 🏁 この問題がまだ出題中です。
round-how = 「遊ぶ」を押すか、式をそのまま書き込んでください。
round-how-button = 「遊ぶ」を押してください。このチャンネルに書き込まれた式は読めません。
round-won = 🏆 勝者は { $player }（{ $time }）
round-ended = その勝負は終了しました。`/早解き` で次の問題を出せます。
round-impossible = そのルールでその数を作れる問題が見つかりませんでした。
round-needs-the-bot = 早解き勝負は、ボットが参加しているサーバーで遊べます。`/今日の問題` はここでも遊べます。
someone = 匿名さん
duration = { $minutes ->
    [0] { $seconds }秒
   *[other] { $minutes }分{ $seconds ->
        [0] {""}
       *[other] { $seconds }秒
    }
}
round-over = 🏁 勝負終了
round-ends = 締め切り：{ $ends }
round-set-by = 出題した本人は解答できません。
round-solved-alone = 🏆 { $time }でクリア
round-timed_out = ⌛ 時間切れです。{ $near ->
    [0] 正解者はいませんでした。
   *[other] {""}
}
round-skipped = ⏭️ この問題はパスしました。
round-stopped = 🛑 中止しました。
round-you-skipped = パスしました。
round-you-stopped = 中止を受け付けました。
round-answer-wins = ✅ 正解！ { $time }で、あなたの勝ちです 🏆
round-answer-alone = ✅ 正解！ タイムは{ $time }です。
round-answer-scores = ✅ { $place }位 · { $time } · { B($points) } 点
round-answer-near = 🎯 差 { $miss } で { B($points) } 点です。もっと近い式も送れます。
round-answer-late = ✅ 正解！ でも、ひと足違いで終了していました。
round-answer-late-near = { $value } になりますが、ひと足違いで終了していました。
round-answer-own = 出題した本人は解答できません。
round-answer-no-better = { $value } になりますが、同じかそれより近い答えをもう出しています。
round-answer-shown = { $value } になりますが、もう公開された答えなので得点になりません。
round-moved-on = その問題は終了し、次の問題が始まっています。
round-not-yours = この操作は、始めた人かモデレーターだけができます。
round-unsolvable = 解が見つからないので、その問題は出題できません。
round-is-the-daily = それは今日の問題と同じ数字なので、ここでは遊べません。
match-title = 🏁 第{ $number }問（全{ $rounds }問）
match-points = 正解で3点。先着3人には、さらに 3点・2点・1点。
match-countdown = ぴったり（作れないときは最も近い数）で10点、差が5以内で7点、10以内で5点です。
match-trial = タイムアタックです。全問をできるだけ速く解きましょう。ヒントを使うと自己ベストには入りません。
match-finish = { $rank } { $player } · { $time } · +{ $points }
match-near = 🎯 { $player } · { $value }{ $miss ->
    [0] {""}
   *[other] （差 { $miss }）
} · +{ $points }
match-others = ほか{ $count }人
match-over = 🏆 試合終了
match-winners = 🏆 上位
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
trial-result = 全{ $rounds }問中 { B($solved) } 問正解 · 合計 { B($time) }
trial-record = 🌟 自己ベスト更新！
trial-best = 自己ベストは{ $time }です。
deal-and-hand = 自分で選んだ数字と、配り方の指定は、どちらか一方にしてください。
round-exposed = 👀 答えがチャンネルに残ったため、この問題は終了しました。
round-answer-nearest = ✅ 差は { $miss }。これ以上は近づけないので { B($points) } 点です。
round-left-showing = このメッセージは削除できなかったので、同じ答えではほかの人は得点できません。
round-hint-cost = ヒントは1回につき1点減点です。
round-hint-nearest = ぴったりは作れません。いちばん近いのは { $value } です。
round-no-exact = ぴったりは作れません。いちばん近いのは { B($value) } です。
round-unranked = この出題はランキングに入りません。
match-lobby = 🏁 試合：全{ $rounds }問・各{ $time }
match-players = 👥 参加者 { $count }人
match-starts = 開始：{ $starts }（「開始」ですぐ始まります）。途中からも参加できます。
match-joined = ✅ 参加しました。
match-left = 見学に切り替えました。問題を解けば、いつでも参加できます。
match-starting = 始めます！
match-begun = 試合が始まりました。問題を解けば、途中からも参加できます。
match-cancelled = 🛑 試合は取りやめになりました。
match-in-lobby = まもなく試合が始まります。「参加」を押してください。
match-typing-removed = キーパッドでも、ここに書いても解答できます。正解は削除します。
match-typing-ends = ここではメッセージを削除できないため、チャンネルに正解を書くとその問題は終了します。
match-until-all-solve = 時間切れか、全員が正解した時点で終了します。
match-until-the-bell = 時間いっぱいまで続きます。
match-solved-count = ✅ { $players }人中{ $count }人が正解
match-scored-count = 🎯 { $players }人中{ $count }人が得点
match-wait-for-next = この問題が終わると、次の問題が出ます。
match-next-follows = まもなく次の問題です。
match-podium-follows = 続いて最終結果です。
trial-older-deals = 以前の配り方
match-leaders = ここまでの上位
round-answer-again = ✅ 正解ですが、この問題ではもう得点しています。
round-proposed = 🏁 早解き1問（{ $time }）
ask-stop = ここで進行中のゲームを中止しますか？
ask-skip = この問題をパスしますか？
ask-join = 試合に参加しますか？
team-0 = 🔴 赤チーム
    .mark = 🔴
team-1 = 🔵 青チーム
    .mark = 🔵
team-2 = 🟢 緑チーム
    .mark = 🟢
team-3 = 🟡 黄チーム
    .mark = 🟡
team-pick = チームを選ぶ
team-member = { $mark } { $player }
team-size = { $team } { $size }人
team-joined = ✅ { $team }で参加しました。
team-scoring = 各問題で、メンバーの平均点がチームの得点になります。
team-players = 個人成績
team-needs-a-server = チーム戦はサーバーで遊べます。DM の試合はタイムアタックです。
match-teams = { $teams ->
    [0] 個人戦
   *[other] { $teams }チーム戦
}
match-bad-teams = チームの数は 2〜{ $limit } で指定してください。
match-own-list = 出題者の問題
match-recap = 第{ $number }問の結果
match-scorers = { $count }人が得点しました。
match-tied = { $count }人
match-unranked = この試合はランキングに入りません。
match-lobby-closed = その受付は終了しています。
round-too-far = 差は { $miss } です。10以内なら得点になります。
as-read-round-answer-scores = ✅ 読み取った式で{ $place }位 · { B($points) } 点
as-read-round-answer-wins = ✅ 読み取った式は正解です。{ $time }で、あなたの勝ちです 🏆
as-read-round-answer-alone = ✅ 読み取った式は正解です。タイムは{ $time }です。
list-too-long = 問題は 1〜{ $limit }個で指定してください。
list-too-short = 試合には2問以上必要です。
list-not-yours = 問題を持ち込めるのは、試合を始めた人だけです。
list-label = 1行に1問
list-help = 例：1158、3388で24。この画面はあなたにしか見えません。
list-by-form = スラッシュコマンドの内容は誰でも見られるので、問題はフォームから送ってください。
list-removed = 先の問題が見えないよう、{ $player } さんのメッセージは削除しました。
list-left-showing = ⚠️ 問題のリストを削除できませんでした。先の問題が見えるので、ご自身で削除してください。
lobby-rounds = 問題の数
lobby-seconds = 1問の時間
lobby-game = ゲーム
lobby-level = 難しさ
lobby-teams = チーム
lobby-each = 各{ $time }
lobby-count = 全{ $rounds }問
choice-any-level = 難しさはおまかせ
option-teams = チームの数（2〜4）
    .name = チーム数
option-own = 自分の問題を、非公開のフォームで持ち込む
    .name = 自作
list-passed-over = 今日の問題と同じ数字になったため、1問飛ばしました。
list-still-showing = リストは全員に見えています。編集して直すか、削除してフォームから送ってください。
as-read-round-answer-near = 🎯 読み取った式は差 { $miss } で、{ B($points) } 点です。
