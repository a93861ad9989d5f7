## Puzzles and solutions

task = **{ $numbers }** で **{ $target }** を作る
task-in-order = **{ $numbers }** で **{ $target }** を作る（順番どおり）
range = { $first }〜{ $last }
numbers = { $list }
two-numbers = { $first } と { $second }
ways-and-difficulty = { $ways ->
    [1] 解き方は1通りだけ
   *[other] 解き方は{ $ways }通り
} · 難易度 { $stars }
impossible = 🚫 作れません。
nearest = いちばん近いのは **{ $value }**：
range-gaps = 🚫 作れない数：{ $targets }
range-gave-up = ⌛ { $targets } は時間切れで調べきれませんでした。
count = 解き方 **{ $ways }** 通り · 式 **{ $patterns }** パターン
count-legend = -# 「解き方」は考え方が違うものだけを数えます。「パターン」は計算の順序違いも数えます（ただし 2 + 3 と 3 + 2 は区別しません）。
ways = { $ways ->
    [1] 解き方はこの1通りだけです。
   *[other] 解き方は全{ $ways }通り（やさしい順）
}
equivalents = { $count ->
    [1] 値は **{ $value }** です。ほかの並べ方はありません。
   *[other] 同じパターンの並べ方は **{ $count }** 通り（値は **{ $value }**）
}
page = -# { $page } / { $pages } ページ

hint-label = 💡 { $level }.
hint-solvable = ちゃんと作れます。
hint-addition = かけ算もわり算も使わずに作れます。
hint-multiplication = かけ算を使ってみましょう。わり算はいりません。
hint-division = 割り切れるわり算を使ってみましょう。
hint-fraction = 途中で分数が出てきます。
hint-last-step = 最後の計算は { $step }
hint-goal = { $numbers } で { $value } を
hint-goals = { $first }、{ $second }
hint-smaller = { $goals }作りましょう。

survey-title = ### { $lowest }〜{ $highest } の数4つで { $target } を作る
survey-solvable = 全{ $hands }組のうち、作れるのは **{ $solvable }** 組（{ $percent }%）
survey-single = 式が1パターンしかない組：**{ $count }** 組
survey-famous = 難問（**{ $count }** 組）：{ $hands }
survey-legend = -# グラフはパターン数ごとの組の数です。難問とは、式が1パターンだけで、しかも分数が必要な組のことです。
survey-chart = パターン数ごとの組の数を示す棒グラフ。全{ $hands }組のうち{ $solvable }組に解があります。
survey-table = すべての組の解き方の数・パターン数・難易度

## Verdicts

verdict-correct = ✅ 正解！ ちょうど { $target } になります。
verdict-wrong_value = ❌ その式は { $target } ではなく { $value } になります。
verdict-joined_digits = ❌ 数字をつなげて { $numbers } にすることはできません。
verdict-not_in_hand = ❌ { $numbers } は問題の数字にありません。
verdict-used_too_often = ❌ { $numbers } を使いすぎています。
verdict-unused = ❌ { $numbers } を使っていません。
verdict-wrong_order = ❌ 数字の順番は変えられません。
verdict-leading_minus = ❌ この問題では、数字の頭にマイナスは付けられません。
verdict-division_by_zero = ❌ 0 で割っています。
check-which-hand = 値は { $value } ですが、{ $number } は数字をつなげたものかもしれません。`for` に続けて問題の数字を教えてください。
check-cannot-see = そのメッセージの本文を読めません。右クリックして「アプリ」→「答え合わせ」をお試しください。
compare-same = 🤝 あなたも同じ解き方を見つけています。
compare-different = ✨ あなたとは別の解き方です。
compare-unsolved = まず自分で解いてから比べてみましょう。

## The daily

daily-title = ### 🎫 今日のテンパズル · { $day }
daily-facts =
    難易度 { $stars }
    締め切り：{ $ends }
daily-hunt = { $ways ->
    [1] 解き方は1通りだけ
   *[other] { $ways }通り中{ $found }通り発見
}
daily-progress = ✅ { $solvers }人が正解 · 🔎 { $hunt }
daily-ways = 🔎 { $ways ->
    [1] 解き方は1通りだけです。
   *[other] 解き方は全部で{ $ways }通りあります。
}
daily-ticket = { $numbers } と印字された切符
daily-ended = { $day } の問題は終了しました。今日の問題は `/daily` でどうぞ。
daily-not-yet = { $day } の問題はまだありません。今日の問題は `/daily` でどうぞ。
daily-solved = 🎉 今日の問題、クリアです。
daily-unscored = 答えを見たあとなので、記録には入りません。
way-first_in_server = 🌟 この解き方はサーバー初！
way-new = ✨ 新しい解き方を見つけました。
way-repeated = 🔁 その解き方は発見済みです。並べ替えただけの式は同じ解き方になります。
hunt-open = 🔎 { $ways }通り中{ $found }通り発見。別解もどうぞ！
hunt-done = { $ways ->
    [1] 解き方はこれだけです。
   *[other] 🏆 全{ $ways }通りコンプリート！
}
share = -# シェア用（ネタバレなし）
give-up-warning = 答えを見ると、{ $day } の問題は、どのサーバーでも以降の解答が記録されなくなります。{ $ways ->
    [0] この日は連続記録に入りません。
   *[other] これまでの正解と見つけた解き方は残ります。
}
recap = **昨日の問題：{ $numbers }** · { $solvers }人が正解
recap-finders = { $count }人が発見
recap-unfound = -# 誰も見つけなかった解き方
recap-rarest = 💎 最レア：{ $names }{ $others ->
    [0] {""}
   *[other] {" "}ほか{ $others }人
}
recap-only = 発見者：{ $names }{ $others ->
    [0] {""}
   *[other] {" "}ほか{ $others }人
}
guard-daily = 🎫 **{ $numbers }** で 10 を作るのは { $day } のデイリー問題なので、答えは伏せておきます。挑戦するか、ギブアップして自分だけ答えを見るか選んでください。
guard-round = 🏁 このチャンネルで出題中の問題です。答えは終了までお待ちください。
form-title = { $numbers } → { $target }
form-label = あなたの式
form-help = 数字を1回ずつ使います。+ - * / とかっこが使えます。

## Rounds

round-title = ### 🏁 早解き勝負
round-still-open = ### 🏁 この問題がまだ出題中です
round-how = -# 式をそのまま書き込むか、「解答する」を押してください。
round-how-button = -# 「解答する」を押すか、メンションを付けて式を送ってください。
round-won = ✅ 正解！ 勝者は { $winner } 🏆
round-too-late = ✅ 正解！ でも、ひと足先に解いた人がいました。
round-timed-out = ⌛ 時間切れです。正解者はいませんでした。
round-given-up = 🏳️ この問題はおしまいです。
round-ended = その勝負は終了しました。`/puzzle` で次の問題を出せます。
round-impossible = 1桁の数字4つでは { $target } を作れません。
round-unknown-word = { $word } は指定できません。「かんたん」「ふつう」「むずかしい」か、作る数を指定してください。
round-needs-the-bot = 早解き勝負は、ボットが参加しているサーバーで遊べます。`/daily` はここでも遊べます。

## Stats and privacy

stats-title = ### 📅 { $player } の成績
stats-streak = 🔥 連続 **{ $streak }** 日 · 最高 **{ $best }** 日
stats-totals = クリア **{ $days }** 日 · 解き方 **{ $ways }** 通り · ヒント **{ $hints }** 回 · 早解き **{ $rounds }** 勝
stats-legend = -# 🟩 正解 · 🟨 コンプリート · 🟦 ボット停止日 · 月曜始まり
stats-calendar = 直近5週間のカレンダー。正解した日は{ $solved }日です。
top-week = ### 🏆 今週のランキング（{ $monday }〜）
top-all = ### 🏆 通算ランキング
top-row = { $rank } { $player } · **{ $days }** 日 · 🔎{ $ways } · 💡{ $hints }
top-empty = まだ誰もいません。`/daily` で一番乗りを目指しましょう！
top-legend = -# 正解した日数、🔎 解き方の数、💡 ヒントの少なさの順で決まります。
top-alone = -# 🔎 解き方の数 · 💡 ヒントの回数。みんなの順位はサーバー内で見られます。
top-unknown-period = { $word } は指定できません。「今週」か「通算」を指定してください。
privacy =
    ### 🔒 保存している情報
    - あなたの Discord ID と、遊んだサーバーの ID
    - デイリーごとの記録（見つけた解き方、ヒントの回数、ギブアップの有無）
    - 早解き勝負で勝った回数

    メッセージの内容や名前は保存しません。
privacy-unknown = { $word } は指定できません。`hide`、`show`、`export`、`delete` から選んでください。
privacy-press = ボタンを押すと、あなただけにデータをお見せします。
privacy-hide = ランキングと前日のまとめに、あなたを表示しないようにしました。
privacy-show = ランキングと前日のまとめに、あなたを表示するようにしました。
privacy-export = 保存しているあなたの全データ
privacy-confirm = 正解の記録、連続記録、すべてのランキングの成績を削除しますか？ 元には戻せません。
privacy-erased = あなたのデータをすべて削除しました。

## Setup

setup-on = ✅ 毎日 **{ $time }**（{ $zone }）に { $channel } へ出題します。
setup-next = 次回の出題：{ $when }（{ $countdown }）
setup-off = 毎日の自動出題はオフです。`/daily` ではいつでも遊べます。
setup-language = 言語：{ $language }
language-en = English
language-ja = 日本語
language-auto = サーバーの Discord 設定に合わせる
setup-needs-server = 設定は、ボットが参加しているサーバーの中で行ってください。
setup-needs-permission = 設定を変えるには「サーバー管理」の権限が必要です。
setup-twice = チャンネル・時刻・言語は、それぞれ1つだけ指定してください。
setup-bad-time = { $word } は時刻として読めません。00:00〜23:59 で指定してください。
setup-bad-zone = { $word } というタイムゾーンは見つかりません。`Tokyo` や `America/New_York` のように指定してください。
setup-bad-channel = そのテキストチャンネルは、このサーバーに見つかりません。
setup-channel-gone = 出題先のチャンネルがなくなっています。別のチャンネルを指定してください。
setup-cannot-post = { $channel } に投稿するには「{ $permission }」の権限が必要です。設定は変更していません。
setup-without-view_channel = ⚠️ 「{ $permission }」の権限がないため、今は出題できません。
setup-without-send_messages = { setup-without-view_channel }
setup-without-attach_files = -# 「{ $permission }」の権限がないため、切符の画像は付きません。
setup-without-read_message_history = -# 「{ $permission }」の権限がないため、障害で途切れた出題はやり直せません。
permission-view_channel = チャンネルを見る
permission-send_messages = メッセージを送信
permission-attach_files = ファイルを添付
permission-read_message_history = メッセージ履歴を読む

## Trouble

warning = ⚠️ { $cause }
example = 例：{ $example }
example-make = `!make10 3478`、`!make 1234で7`
example-steps = `!steps 3478`
example-count = `!count 1234`
example-ways = `!ways 1234`
example-equivalent = `!equivalent (1/9+1)*9`
example-check = `!check 8/(1-1/5) for 1158`
example-hint = `!hint 3478`
example-survey = `!survey 24 with 1-13`
example-daily = `!daily`（解答は `!daily 8/(1-1/5)`）
example-puzzle = `!puzzle むずかしい`、`!puzzle 24`
example-stats = `!stats`
example-top = `!top 通算`
example-setup = `!setup #チャンネル 09:00 Asia/Tokyo ja`
example-privacy = `!privacy export`
example-help = `!help`
example-answer = `8/(1-1/5)`
problem-no_numbers = 使う数字を指定してください。
problem-too_many_numbers = 数字が多すぎます。{ $limit }個までにしてください。
problem-number_out_of_range = 使える数は 0〜{ $limit } です。
problem-target_out_of_range = 作る数は ±{ $limit } の範囲で指定してください。
problem-too_many_targets = 一度に調べられる数は{ $limit }個までです。
problem-survey_too_wide = 数の範囲が広すぎます。{ $limit }種類までにしてください。
problem-not_whole = 使えるのは 0 以上の整数だけです（{ $at }文字目の { $found }）。
problem-bad_target = 作る数は整数で指定してください。
problem-bad_survey = 作る数（整数）を1つと、使う数の範囲を指定してください。
problem-two_targets = 作る数が2つ指定されています。
problem-one_target_only = 作る数は1つだけ指定してください。範囲を指定できるのは `!make` だけです。
problem-target_or_number = { $found } が作る数なのか、使う数なのか分かりません。「1234で7」の形で書いてください。
problem-unclear_grouping = { $at }文字目の数字の区切りが分かりません。数と数の間はスペースだけで区切ってください。
problem-too_long = 長すぎます。{ $limit }文字以内にしてください。
problem-no_answer = 式が見つかりません。
problem-several_steps = 計算が何段階かに分かれています。かっこを使って1つの式にまとめてください。
problem-unexpected = { $at }文字目の { $found } が読み取れません。
problem-missing_number = { $at }文字目の { $found } の前か後ろに数字が必要です。
problem-missing_operator = { $at }文字目の { $found } の前に演算記号がありません。
problem-unclosed_bracket = { $at }文字目の { $found } が閉じられていません。
problem-unopened_bracket = { $at }文字目の { $found } に対応する開きかっこがありません。
problem-ambiguous_division = どこまでが割る数なのか分かりません（{ $at }文字目）。かっこか × を補ってください。
problem-forbidden_operation = 使えるのは + − × ÷ だけです。累乗・ルート・階乗は使えません（{ $at }文字目の { $found }）。
problem-leading_minus = 数字の頭にマイナスを付けずに書いてください。
divides-by-zero = 0 で割っています。
gave-up = ⌛ 時間切れで探索を打ち切りました。解がないと決まったわけではありません。
busy = ⏳ ただいま混み合っています。少し待ってからもう一度どうぞ。
already-searching = ⏳ 前の問題をまだ計算中です。終わってからもう一度どうぞ。
slow-down = ペースが速すぎるようです。数秒お待ちください。
storage-unavailable = 今は記録を読み書きできません。少し待ってからもう一度送ってください。
unexpected-error = ボット側でエラーが起きました。内容はログに記録しています。
no-attach-files = -# 画像やファイルを送るには「ファイルを添付」の権限が必要です。
answered-for = -# { $player } さんの解答
remove-it-yourself = -# ネタバレ防止のため、元のメッセージは削除してください。「解答する」ボタンなら、ほかの人には見えません。
answered-privately = 本人だけに見える形で返信しました。

## Buttons

button-steps = 途中式
button-ways = すべての解き方
button-previous = ◀ 前へ
button-next = 次へ ▶
button-next-hint = 次のヒント
button-show-answer = 答えを見る
button-answer = 解答する
button-hint = ヒント
button-give-up = ギブアップ
button-show-ways = 答えを見る
button-try-again = もう一度
button-another-way = 別解を送る
button-compare = 自分の解き方と比べる
button-top-all = 通算
button-top-week = 今週
button-hide = ランキングに出さない
button-show = ランキングに出す
button-export = データを書き出す
button-delete = データを削除
button-erase = すべて削除する

## Help

help =
    ### 🎫 テンパズル
    `!make10 3478`
    `!make 1234で7`
    -# 数字を1回ずつ使い、+ − × ÷ とかっこで目標の数を作ります。並べ替えなしで解くなら `順番どおり` を付けてください。
    {"**遊ぶ**"}
    `!daily` 今日の問題
    `!puzzle むずかしい` 早解き勝負
    `!check 8/(1-1/5)` 答え合わせ
    `!check` 返信で友だちの式を判定
    `!stats` · `!top` 成績とランキング
    {"**調べる**"}
    `!hint 3478` · `!steps 3478`
    `!count 1234` · `!ways 1234`
    `!make 1234で1〜10` まとめて作る
    `!equivalent (1/9+1)*9` 並べ替え
    `!survey 24 with 1-13` 集計
    {"**設定**"}
    `!setup #チャンネル 09:00 Asia/Tokyo`
    `!privacy` 自分のデータの管理
help-prefix = -# Discord では、スラッシュコマンドやメンションでも使えます。
help-no-prefix = -# チャンネルでは `!` コマンドを読めません。スラッシュコマンドかメンションを使ってください。

terminal-welcome = テンパズルです。!make10 3478、!daily、!help などをどうぞ。ボタンは番号で選び、Ctrl-D で終了します。
not-understood = そのコマンドはありません。一覧は `help` で見られます。
terminal-form = { $title }  式を入力してください：
terminal-saved = 保存先：{ $path }
terminal-you = あなた

## Slash commands

slash-make10 = 数字を使って 10 を作ります
slash-make = 好きな数を作ります（範囲も指定できます）
slash-steps = 解き方を途中式で説明します
slash-count = 解き方の数を数えます（ネタバレなし）
slash-ways = すべての解き方をやさしい順に表示します
slash-equivalent = 式の並べ替えを一覧にします
slash-check = 答え合わせをします
slash-hint = ヒントを1つずつ出します
slash-survey = 数4つの全組み合わせを集計します
slash-daily = 今日の問題に挑戦します
slash-puzzle = 早解き勝負を始めます
slash-stats = 連続記録とカレンダーを表示します
slash-top = サーバーのランキングを表示します
slash-setup = 毎日の出題先と時刻を設定します
slash-privacy = 自分のデータの確認・非表示・書き出し・削除をします
slash-help = 使い方を表示します
menu-check = 答え合わせ
option-numbers = 使う数字（例：3478、10 10 4 4）
option-target = 作る数または範囲（例：24、1-10）
option-in-order = 数字の順番を変えずに解く
option-puzzle = 問題（例：3478、3388で24）
option-expression = 式（例：8/(1-1/5)）
option-daily-answer = あなたの式（判定は自分にだけ表示されます）
option-one-target = 作る数（省略すると 10）
option-span = 使う数の範囲（例：1-13、省略すると 0-9）
option-difficulty = 問題の難しさ
option-period = 今週または通算
option-channel = 出題するチャンネル
option-time = 出題する時刻（例：09:00）
option-timezone = タイムゾーン（例：Asia/Tokyo）
option-language = みんなに見えるメッセージの言語
option-off = 毎日の出題を止める
choice-easy = かんたん
choice-medium = ふつう
choice-hard = むずかしい
problem-unknown_rule = { $found } というルールはありません。
problem-classic_only = 解き方を数えたり難易度を出したりできるのは、通常ルールと「順番どおり」だけです。
verdict-leading_zero = ❌ { $found } のように 0 で始まる数は使えません。
verdict-false_claim = ❌ その式は { $found } ではなく { $value } になります。
