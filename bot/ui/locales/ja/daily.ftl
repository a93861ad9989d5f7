daily-hunt = 🔎 { $ways ->
    [1] 解き方は1通りだけ
   *[other] { $found ->
        [0] 解き方は{ $ways }通り
       *[other] { $ways }通り中{ $found }通り発見
    }
}
daily-ways = 🔎 { $ways ->
    [1] 解き方は1通りだけです。
   *[other] 解き方は全部で{ $ways }通りあります。
}
daily-ticket = { $numbers } と印字された切符
daily-ended = { $day }の問題は終了しました。今日の問題は `/今日の問題` で、過去の問題は「前の日」で遊べます。
daily-not-yet = { $day }の問題はまだありません。今日の問題は `/今日の問題` でどうぞ。
daily-solved = 🎉 今日の問題、クリアです。
daily-unscored = 答えを見たあとなので、記録には入りません。
way-first_in_server = 🌟 この解き方はサーバー初！
way-new = ✨ 新しい解き方を見つけました。
way-repeated = 🔁 その解き方は発見済みです。並べ替えただけの式は同じ解き方になります。
hunt-open = 🔎 10 の作り方：{ $found }/{ $ways }通り発見
hunt-done = { $ways ->
    [1] 🔎 10 の作り方はこれだけです。
   *[other] 🏆 全{ $ways }通りコンプリート！
}
give-up-warning = 答えを見ると、{ $day }の問題は、どのサーバーでも以降の解答が記録されなくなります。{ $ways ->
    [0] この日は連続記録に入りません。
   *[other] これまでの正解と見つけた解き方は残ります。
}
recap = 昨日の問題 { B($numbers) } · { $solvers ->
    [0] 正解者なし
   *[other] 正解者 { $solvers }人
}
recap-rarest = 💎{"\u00a0"}いちばん珍しい解き方：{ $names }
guard-daily = 🎫 { B($numbers) } は今日の問題なので、答えは伏せておきます。挑戦するか、ギブアップして自分だけ答えを見るか選んでください。
guard-round = 🏁 このチャンネルで出題中の問題です。答えは終了までお待ちください。
form-title = { $numbers } → { $target }
form-label = あなたの式
form-help = 数字を1回ずつ使います。+ - * / とかっこが使えます。
give-up-cancelled = その意気です！ 引き続き挑戦できます。
answer-taken = 🤫 解答を受け付けました。ボタンを押すと、あなただけに判定をお見せします。
answer-not-yours = その判定は { $player } さん向けです。
answer-removed = { $player } さんの解答 · ネタバレ防止のため、元のメッセージは削除しました。
labelled = { $label }：{ $value }
names = { $names }{ $others ->
    [0] {""}
   *[other] {" "}ほか{ $others }人
}
daily-task = { $task } · { $stars }
daily-ping = { $role } 今日の切符が届きました。
daily-footer = 今日のテンパズル · { $day }
daily-solvers = { $solvers ->
    [0] 🎫 まだ正解者はいません
   *[other] ✅ 正解者 { $solvers }人
}
daily-server-streak = 🔥 サーバー連続{ $days }日
bad-date = { $word } は日付として読めません。「3月5日」や `2027-03-05` のように書いてください。
recap-way = { $way }{ $finders ->
    [0] {""}
   *[other] {" "}· { $finders }人が発見
}{ $mine ->
    [0] {""}
   *[other] {" "}✅
}
hunt-targets = 🎯 次は白いマスに挑戦しましょう。
hunt-all-ten = 🏆 作れる数をすべて作りました！
square-kept = 🟩 でも { $value } のマスは埋まりました。次は 10 をどうぞ。
square-repeated = 🔁 その数はもう作ってあります。
square-of-a-friend = 今日の問題の { $value } のマスにはなります。
streak-milestone = 🎊 { B($days) } 日連続を達成！
streak-save-earned = 🛟 お休み券を獲得しました（所持 { $saves }枚）。休んだ日に1枚使われ、連続記録が続きます。
share-unsolved = 10 を作ると、結果をシェアできます。
hint-for-a-way = 💡 別解：
hint-for-a-target = 💡 { $target } を作るには：
hint-nothing-left = 🏆 すべて見つけました。
give-up-targets = 1〜9 の作り方
archive-unranked = { $day }の問題 · 連続記録やランキングには入りません。
archive-too-early = 過去の問題は 2000年からです。
daily-ends = 締め切り：{ $ends }
streak-save-spent = 🛟 休んだ日はお休み券でつなぎました（残り { $saves }枚）。
squares-explained = 10 を作ればクリアです。1〜9 を作ると、そのマスも埋まります（作れない数は黒いマス）。
share-unchanged = この成績はシェア済みです。別解やマスを増やすと、またシェアできます。
winners-week = 🏆 先週の上位
winners-month = 🏆 先月の上位
reminder = ⏰ 今日の問題、まだ間に合います。
remind-on = ⏰ { B($time) }（{ $zone }）までに解いていない日は、{ $channel } でお知らせします（ほかのサーバーでは通知しません）。もう一度「リマインド」を押すか、3回続けて遊ばないと止まります。
remind-off = 🔕 リマインドを止めました。
remind-needs-posts = このサーバーでは毎日の出題がオフなので、リマインドは使えません。
remind-hidden = 非表示にしている間は、名前が出るリマインドは使えません。`/プライバシー` で表示に戻せます。
daily-gave-up = 答えを見たので、今日の解答はこれ以上記録されません。
share-solved = 🎉 { $player } さん、今日の問題クリア！
share-details = { $day } · { $hints ->
    [0] ヒントなし
   *[other] ヒント{ $hints }回
} · 🔥{ $streak }日
share-extras = 解き方 { $found }/{ $ways }通り · 1〜10 のマス：
