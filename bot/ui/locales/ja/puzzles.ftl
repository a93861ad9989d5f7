task = { B($numbers) } で { B($target) } を作る
range = { $first }〜{ $last }
two-numbers = { $first } と { $second }
ways-and-difficulty = { $ways ->
    [1] 解き方は1通りだけ
   *[other] 解き方は{ $ways }通り
} · 難易度 { $stars }
impossible = 🚫 作れません。
nearest = いちばん近いのは { B($value) }：
range-gaps = 🚫 作れない数：{ $targets }
range-gave-up = ⌛ { $targets } は時間切れで調べきれませんでした。
count = 解き方 { B($ways) } 通り · 式 { B($patterns) } パターン
count-lines = 解き方 { B($ways) } 通り（式が違えば別の解き方と数えます）
count-legend = 「解き方」は考え方が違うものだけを数えます。「パターン」は計算の順序違いも数えます（ただし 2 + 3 と 3 + 2 は区別しません）。
ways = { $ways ->
    [1] 解き方はこの1通りだけです。
   *[other] 解き方は全{ $ways }通り（やさしい順）
}
equivalents = { $count ->
    [1] 値は { B($value) } です。ほかの並べ方はありません。
   *[other] 同じパターンの並べ方は { B($count) } 通り（値は { B($value) }）
}
page = { $page } / { $pages } ページ

hint-label = 💡 { $level }.
hint-solvable = ちゃんと作れます。
hint-addition = かけ算もわり算も使わずに作れます。
hint-multiplication = かけ算を使ってみましょう。わり算はいりません。
hint-division = 割り切れるわり算を使ってみましょう。
hint-fraction = 途中で分数が出てきます。
hint-try_fraction = 途中で分数を使ってみましょう。
hint-last-step = 最後の計算は { $step }
hint-goal = { $numbers } で { $value } を
hint-goals = { $first }、{ $second }
hint-smaller = { $goals }作りましょう。

survey-title = { $lowest }〜{ $highest } の数{ $size }つで { $target } を作る
survey-solvable = 全{ $hands }組のうち、作れるのは { B($solvable) } 組（{ $percent }%）
survey-single = 式が1パターンしかない組：{ B($count) } 組
survey-famous = 難問（{ B($count) } 組）：{ $hands }
survey-legend = グラフはパターン数ごとの組の数です。難問とは、式が1パターンだけで、しかも分数が必要な組のことです。ここで出題中の問題の解答は、ファイルでは空欄になります。
survey-chart = パターン数ごとの組の数を示す棒グラフ。全{ $hands }組のうち{ $solvable }組に解があります。
survey-table = すべての組の解き方の数・パターン数・難易度と、いちばんやさしい解き方
survey-table-uncounted = すべての組と、作れるかどうか
survey-uncounted = 解き方まで数えると時間がかかるため、ファイルには作れるかどうかだけを載せています。
survey-in-limits = ファイルには、解が見つかったかどうかを載せています。途中に巨大な数や √2 のような数が出る式は調べていません。
comma = 、
date-pattern = y年M月d日(E)
task-with-rules = { task }（{ $rules }）
range-line = { B($target) } = { $solution }
equivalents-legend = + と × の左右だけを入れ替えています。計算の順序が変わると別のパターンです（1 + 2 + 3 は (1 + 2) + 3 のことです）。
none-in-limits = 🔍 解は見つかりませんでした。途中に巨大な数や √2 のような数が出る式は調べていません。
range-gaps-in-limits = 🔍 調べた範囲では見つからなかった数：{ $targets }
hint-join = 数字をつなげてみましょう。
hint-power = 累乗を使ってみましょう。
hint-root = ルートを使ってみましょう。
hint-factorial = 階乗を使ってみましょう。
chart-title = { $lowest }-{ $highest } の数{ $size }つで { $target } を作る
chart-patterns = パターン数
chart-hands = 組の数
hint-for-the-game = 💡 「{ $task }」が出題中です。ボタンを押すと、あなただけにヒントをお見せします。
hint-for-others = ほかの問題なら：{ $example }
under-classic-rules = これは通常ルールでの結果です。ここのルールで調べるには、{ $rules }を付けてください。
hint-double_factorial = 二重階乗を使ってみましょう。
hint-decimal = 小数点を使ってみましょう。
targets-count = { $total } 個のうち、作れるのは { B($count) } 個です。
targets-gap = 作れない数：{ $target }
targets-gap-in-limits = 調べた範囲で作れなかった数：{ $target }
targets-legend = 緑のマスが作れる数です。
targets-grid = { $total } 個の数のマス目。作れる { $count } 個が緑色です。
deal-target = { $target } を作る
deal-size = 数字{ $size }個
deal-pool = { $lowest }〜{ $highest } の数
deal-large = 大{ $large }枚
targets-gaps = { B($gaps) }{ $others ->
    [0] {""}
   *[other] {" "}ほか{ $others }個
}
