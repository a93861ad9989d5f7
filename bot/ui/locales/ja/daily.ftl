daily-title = 🎫 今日のテンパズル · { $day }
daily-facts =
    難易度 { $stars }
    締め切り：{ $ends }
daily-hunt = { $ways ->
    [1] 解き方は1通りだけ
   *[other] { $ways }通り中{ $found }通り発見
}
daily-progress = { $solvers ->
    [0] まだ正解者はいません
   *[other] ✅ 正解者 { $solvers }人
} · 🔎 { $hunt }
daily-ways = 🔎 { $ways ->
    [1] 解き方は1通りだけです。
   *[other] 解き方は全部で{ $ways }通りあります。
}
daily-ticket = { $numbers } と印字された切符
daily-ended = { $day }の問題は終了しました。今日の問題は `/今日の問題` でどうぞ。
daily-not-yet = { $day }の問題はまだありません。今日の問題は `/今日の問題` でどうぞ。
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
share = シェア用（ネタバレなし）
give-up-warning = 答えを見ると、{ $day } の問題は、どのサーバーでも以降の解答が記録されなくなります。{ $ways ->
    [0] この日は連続記録に入りません。
   *[other] これまでの正解と見つけた解き方は残ります。
}
recap = { B("昨日の問題") } { B($numbers) } · { $solvers ->
    [0] 正解者なし
   *[other] 正解者 { $solvers }人
}
recap-finders = { $count }人が発見
recap-unfound = 誰も見つけなかった解き方
recap-rarest = 💎 いちばん珍しい解き方：{ $names }{ $others ->
    [0] {""}
   *[other] {" "}ほか{ $others }人
}
recap-only = 発見者：{ $names }{ $others ->
    [0] {""}
   *[other] {" "}ほか{ $others }人
}
guard-daily = 🎫 { B($numbers) } は今日の問題なので、答えは伏せておきます。挑戦するか、ギブアップして自分だけ答えを見るか選んでください。
guard-round = 🏁 このチャンネルで出題中の問題です。答えは終了までお待ちください。
form-title = { $numbers } → { $target }
form-label = あなたの式
form-help = 数字を1回ずつ使います。+ - * / とかっこが使えます。
give-up-cancelled = その意気です！ 引き続き挑戦できます。
answer-taken = 🤫 解答を受け付けました。ボタンを押すと、あなただけに判定をお見せします。
answer-not-yours = その判定は { $player } さん向けです。
answer-removed = { $player } さんの解答 · ネタバレ防止のため、元のメッセージは削除しました。
