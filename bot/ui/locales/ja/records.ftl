stats-title = 📅 { $player } の成績
stats-streak =
    🔥 連続 { B($streak) } 日 · 最高 { B($best) } 日
    🛟 お休み券 { B($saves) } 枚
stats-totals =
    クリア { B($days) } 日 · 解き方 { B($ways) } 通り
    マス { B($targets) } 個 · ヒント { B($hints) } 回 · 早解き { B($rounds) } 勝
stats-legend = 🟩 正解 · 🟨 全解法
stats-calendar = 直近5週間のカレンダー。正解した日は{ $solved }日です。
top-week = 🏆 今週（{ $first }〜）
top-all = 🏆 通算ランキング
top-alone = 🔎 解き方とマスの数 · 💡 ヒントの回数。みんなの順位はサーバー内で見られます。
top-unknown-period = { $word } は指定できません。「今週」「今月」「先週」「先月」「通算」「早解き」から選んでください。
privacy =
    - あなたの Discord ID と、遊んだサーバーの ID
    - そのサーバーでの表示名（ランキング用。非表示の間は保存しません）
    - 毎日の問題の記録（見つけた解き方とマス、ヒントの回数、ギブアップの有無）
    - 早解きと試合の得点・勝利数・自己ベスト（試合中は参加の記録・ヒント・解答した式も）
    - 特訓のレートと、直近500問の問題
    - リマインドの設定と、直近1週間の投稿で発表された順位

    メッセージの内容は保存しません。
privacy-unknown = { $word } は指定できません。「非表示」「表示」「書き出し」「削除」から選んでください。
privacy-press = ボタンを押すと、あなただけにデータをお見せします。
privacy-hide = ランキングにあなたを表示しないようにしました。直近1週間の「今日の問題」の投稿からも名前を消します。それより前の投稿や、送信済みのほかのメッセージには名前が残ります。
privacy-show = ランキングと前日のまとめに、あなたを表示するようにしました。
privacy-export = 保存しているあなたの全データ
privacy-confirm = { $player } さん、正解の記録、連続記録、特訓のレート、すべてのランキングの成績を削除しますか？ 元には戻せません。
privacy-erased = あなたのデータをすべて削除しました。直近1週間の「今日の問題」の投稿からも名前を消します。それより前の投稿や、送信済みのほかのメッセージには名前が残ります。
stats-unlisted = その人の成績は、ここではお見せできません。
privacy-title = 🔒 保存している情報
privacy-link = プライバシーポリシー：<{ $url }>
privacy-contact = 連絡先：{ $contact }
privacy-kept = キャンセルしました。何も削除していません。
top-month = 🏆 今月のランキング
top-rounds = 🏆 早解き・試合ランキング
top-daily-row = { $rank } { $player } · { B($first) } 日 · 🔎{ $second } · 💡{ $third }
top-daily-empty = まだ誰もいません。`/今日の問題` で一番乗りを目指しましょう！
top-daily-legend = 正解した日数、🔎 解き方とマスの数、💡 ヒントの少なさの順で決まります。
top-rounds-row = { $rank } { $player } · { B($first) } 点 · 🏁{ $second }
top-rounds-empty = まだ誰もいません。`/早解き` や `/試合` で遊んでみましょう！
top-rounds-legend = 得点、🏁 勝った回数の順で決まります。ボットが配った通常の目標の問題を、2人以上で遊んだときだけ数えます。
stats-legend-missed = 🟪 お休み券 · 🟦 ボット停止日
stats-rating = 📈 特訓レート { B($rating) }（{ $puzzles }問）
stats-rating-chart = 特訓レートの折れ線グラフ。{ $first } から { $last } まで。
stats-best = ⏱️ { B($time) } · { $limit } × { $rounds }問 · { $deal }
top-last_week = 🏆 先週（{ $first }〜）
top-last_month = 🏆 先月のランキング
privacy-hint-kept = 出題中の問題で見たヒントの数だけは、その問題が終わるまで残ります。
