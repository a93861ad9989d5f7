"""The one list of words that are known to change neither an answer nor its puzzle.

A word that is missing here only turns a ❌ into a reading, but a word that is wrongly here can cause a false ❌. So the
list has no word that denies, permits, counts or operates, such as "not", "only", "any", "twice", "without" or "other".
"""

import re

from bot.reading.referee.words import any_of

# These words set a puzzle or ask about one. A rule counts as certain only if its clause has no other words.
_PUZZLE_WORDS = """
    a an the these those this that them they it its i we you u ur your s ll is are was were be have has had with from
    for of to out on in into and but can could would will let lets who how what whats please pls plz make makes making
    made get gets got reach hit solve solved do does did try use uses using used find check keep stay anyone anybody
    someone somebody all each every once exactly ok okay fine possible solvable hard easy bonus number numbers digit
    digits card cards tile tiles hand ticket target goal puzzle game round style mode time today todays tonight now next
    new here heres go house rule rules allowed legal must both play
    を に で と は が の も か ね よ から って です ます なら だよ これ この どう はい アリ いい ていい 作る 作れる
    作って 作れ 作ろう 作ると 作り方 つくる つくって つくれる できる できます する して します しよう みて 使う 使って
    使い 解いて 解ける 解けます やろう やる やって いく ください お願い 誰か だれか 人 いる 数字 目標 ターゲット 問題
    お題 切符 手札 カード ゲーム テンパズル パズル メイク ルール 縛り 解禁 特別 ずつ やろ 今日 今回 今度 こんど 次 全部
"""
# The groups are, in order: small words, thinking and doing, remarks, exclamations, people, and times and places.
_CHAT = """
    me my us our im ive id m ve d re he she his her their mine yours so just then well also still already really very
    too pretty quite there theres thats about at as by if or like up why where wheres which when while though because
    cause been am should shall might gotta gonna wanna even lemme kinda again anyway first since before until than him
    does doing going surely sure maybe probably obviously basically apparently supposedly definitely totally hopefully
    usual clearly literally actually honestly finally think thought guess reckon suppose believe swear hope see saw look
    looks seems say says said mean know found went put gave give show shows tell need want help works work worked
    working trust bet come came clicked took staring spotted reads play playing dealt drew gives giving rolled waiting
    starting start started aiming aim switching change pick picks plays confirm reading typing tried trying wanted
    needed getting thinking forgot remember guessing beats finish finished cancelled delayed late welcome enjoy answer
    ans solution result final done right correct wrong good nice great lovely neat ez tough tricky evil gentle simple
    quick fast cool fun free close almost nearly closest best sorted nailed stuck legit genius brain luck idea ideas
    challenge takers starter warm warmup win beat piece cake peasy sec ages hurry love nasty easier harder enough
    cracked ezpz clap pace bit answers puzzles puzzlers winner loser wins points tie members question maths math boom
    bam voila tada gg gl lol lmao lmfao rofl haha hahaha hehe xd omg wow ugh hmm hm hmmm um uh uhh uhm hang er oh ah ahh
    aha ooh yay yes yeah yep yup yea ya nah nope duh wait hey hi yo hello alright aight innit thanks thank thx ty cheers
    sorry btw tbh imo idk ngl fr bro bruh dude mate man guys folks people everyone team chat bot friend mum mom dad son
    daughter kid kids sir miss teacher morning afternoon evening night lunch lunchtime break coffee day daily week
    monday tuesday wednesday thursday friday saturday sunday train bus car carriage coach taxi plate licence license
    receipt seat locker room odometer clock code phone ends ended ending class homework school home office board table
    club date dice pack bag bike gym shop station line unit fleet bay parking meter front server lobby queue boss bell
    desk
    だ だね だった でした でしょ でしょう っしょ だろ だろう やろ やん やで じゃん じゃね かな かも はず よね けど ので
    でも ごめん よくね のか のに ですか ですね ますか かい よー たのむ いけます やります 作っといて 作れん やつ たら ら
    ん な わ ぞ ぜ や さ っ ぁ ぇ ぉ お あ え あれ じゃあ じゃ そう こちら ございます ましょう みよう みた みました
    いかが できた できました 出来た 作れた 解けた 解けました 解く いけた いける いきます わかった 分かった 見つけた 見た
    なる なった なります なりました 思う 思います 思った 考えた 考えて 出す 出た 出ました 教えて おしえて 助けて
    たすけて ちょうだい 待って 待ち 違う ちがう ちがったら 出します 出題 やり直し 答え 正解 解答 式 合ってる あってる
    合ってます 判定 確認 計算 挑戦 練習 一問 たぶん 多分 やっと まず 最後 ちょうど ぴったり むずい むず 難しい
    むずかしい 難問 簡単 かんたん 余裕 楽勝 一瞬 秒 完成 終わり おわり クリア 以上 惜しい 天才 暇 笑 草 神 勝ち 優勝
    ちょっと たまには 無理 暇つぶし 大丈夫 ほら どや どうだ どうぞ よし よっしゃ やった うーん えっと えーと よろしく
    よろ おけ おはよう こんにちは こんばんは お疲れ 私 僕 俺 みんな みなさん 皆さん 先生 先輩 息子 娘 今 今朝 今夜 本日
    朝 昼 夜 昼休み 帰り 宿題 電車 車 車両 バス 駅 番号 ナンバー レシート 整理券 日付 前 下 桁 トランプ 部屋 隣 タクシー
    放課後 授業 学校 会社 遅延 乗り換え 時間 発 ロッカー 電話 誕生日 見せて まで 難易度
"""
# These phrases are harmless only as a whole.
_PHRASES = [
    *[
        "not sure",
        "no idea",
        "no googling",
        "no calculators",
        "no cheating",
        "no peeking",
        "no wait",
        "any idea",
        "any ideas",
        "can t",
        "cant",
        "isn t it",
    ],
    *["じゃない?", "わからない", "わからん", "わかんない", "できない", "解けない", "できません", "自信ない"],
]
_LAUGHTER = r"w+|no(?=[.,?!]|$)"
_MEANINGFUL = re.compile(r"(?:[^\W\d]|[+*/^√%|≠∛∜¼-¾⅐-⅞])+(?: (?:[^\W\d]|[+*/^√%|])+)*")


def _compile_phrases(phrases: list[str]) -> re.Pattern[str]:
    """Builds a pattern that matches whole English words. Japanese has no spaces, so its words match anywhere."""
    english = any_of(phrase for phrase in phrases if phrase.isascii())
    japanese = any_of(phrase for phrase in phrases if not phrase.isascii())
    return re.compile(rf"(?<![a-z])(?:{english}|{_LAUGHTER})(?![a-z])|{japanese}")


_PUZZLE_WORD_PATTERN = _compile_phrases(_PUZZLE_WORDS.split())
_HARMLESS = _compile_phrases([*_PUZZLE_WORDS.split(), *_CHAT.split(), *_PHRASES])
_LONGEST = 600  # Text beyond this length counts as unread, because searching it would be slow.


def unread_words(text: str) -> list[str]:
    """Returns what is left of a text without its harmless words, numbers, punctuation and emoji."""
    text = " ".join(text.split())
    return _MEANINGFUL.findall(_HARMLESS.sub(",", text[:_LONGEST]) + text[_LONGEST:])


def only_sets_a_puzzle(clause: str) -> bool:
    return len(clause) < _LONGEST and not _MEANINGFUL.search(_PUZZLE_WORD_PATTERN.sub(" ", clause))
