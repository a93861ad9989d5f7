"""The pattern that finds each token in a message. Every part is written for `re.VERBOSE`."""

import re

from bot.reading.referee import words
from bot.reading.referee.words import any_of

# Folding would drop spoiler bars and strike marks, so private characters stand in for them.
BARS, STRIKE = "\ue000", "\ue001"

_PHRASES = [
    *[*words.EQUALS, *words.ONE_RESULT, *words.TWO_RESULTS, *words.UNREAD_OPERATORS, *words.SHORTHANDS],
    *[*words.OPERATORS, *words.VERBS, *words.JAPANESE_VERBS, *words.NUMBERS, *words.CARD_NAMES],
]
_ENGLISH_PHRASE = any_of(phrase for phrase in _PHRASES if phrase.isascii() and not phrase.isalpha())
_JAPANESE_PHRASE = any_of(phrase for phrase in _PHRASES if not phrase.isascii() and phrase not in words.NUMBERS)
_KANJI = any_of(word for word in words.NUMBERS if not word.isascii())
NUMBER_WORD = any_of([*filter(str.isascii, words.NUMBERS), *words.CARD_NAMES])

_NO_OPERATOR_BEFORE = r"(?<![-+*/^=x√])(?<![+*^=x]\ )"
_NO_OPERATOR_AFTER = (
    r"(?![-x·][0-9(] | \([0-9(]+\ ?[-+*/x] | ![-+*/)] | [²³] | \ ?[+*/^x]\ ?[0-9(√] | \ -\ [0-9]+\ [-+*/x]\ )"
)

_UNIT = r"""
    \ ?(?:(?:sec|second|min|minute|hr|hour|day|week|month|year|point|star|hint|way|attempt|stop|step)s?
        |tries|try|guesses|[ap]m|s(?<=[0-9]{2}s)|in\ a\ row|o\ clock|large|small|big)(?![a-z])
    |(?:st|nd|rd|th)(?![a-z]) | %(?!\ ?[0-9(])
    |分(?!の[0-9]|か[っりる]) | 時間? | [回問日]目?
    |年生 | 号車? | [秒月年人個歳円枚駅桁戦] | つ(?![なくか]) | 通り | 連[続勝]"""
_LABEL = r"(?:day|round|level|attempt|step|question|problem|puzzle|week|streak|page|year|platform|no\.|at|i\ ?m)\ |\#|q"
_FACE = r"""
    \^[-.ow]?\^+ | </?3+(?![-+*/0-9]) | [:;=]-?\)+ | [:;]-?[(/](?![\ (√-]*[0-9])
    |(?<![0-9)]):3(?![0-9]|\ ?[-+*/x(]) | \([^0-9a-zぁ-ん一-龥()]{1,12}\)/?"""
_ASIDE = rf"""
    {_NO_OPERATOR_BEFORE}(?<![0-9)]\ [-/]\ )(?:
        第?[0-9]{{1,3}}(?:[-~.][0-9]{{1,2}})?(?:{_UNIT})                            # 2-3 mins
        |(?:(?:19|20)[0-9]{{2}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}                   # 2027-03-05
            |[0-9]{{1,2}}:[0-5][0-9]                                                # 9:30
            |(?<![a-z])(?:{_LABEL})[0-9]{{1,2}}(?!:[0-9]{{2}}|\ ?(?:[,·]\ ?)?[0-9]+[,\ ][0-9])  # day 5
        )(?![0-9]|\.[0-9]){_NO_OPERATOR_AFTER})
    |(?:^|(?<=\n))\ ?[1-9](?:\.(?=\ )|\)(?=\ [^-+*/x=]))                            # A numbered list.
    |(?<![a-z])(?:this|that|easy|nice|next|hard|new|good|tough|tricky|quick|gentle|fun|todays|s)\ ones?(?![a-z])
    |{_FACE}"""

_RANGE = r"""(?<![-+*/(])[0-9]{1,2}(?:\ to\ |~|から(?=[0-9]+まで)|\.\.|(?<![2-9])-)[0-9]{1,3}
    (?=\ (?:with|from|using)\ |まで|を|全部)"""
_ITEM = rf"(?:[0-9]{{1,3}}(?![0-9a-wyz]|\.[0-9]|:[0-9]{{2}}) | (?:{NUMBER_WORD}|[ajqk])(?![a-z]))"
# Three or more items with the same gap between them, though "and" may stand before the last.
_LIST = rf"""{_NO_OPERATOR_BEFORE}{_ITEM}(?P<gap>,?\ (?:an?\ |and\ )?|[,·と]|\ [&·|]\ ){_ITEM}
    (?:(?P=gap){_ITEM} | ,?\ (?:and|&)\ (?:an?\ )?{_ITEM}){{1,8}}{_NO_OPERATOR_AFTER}
    |[0-9](?:\.[0-9]){{3}}(?![.0-9])"""
_FRACTION = rf"""(?P<denominator>[0-9]+)分の(?P<numerator>[0-9]+)
    |(?P<count>an?|{NUMBER_WORD})[\ -](?P<part>{any_of(words.DENOMINATORS)})(?![a-z])"""
_NUMBER = r"(?<![0-9],)[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9]|\ ?[-+*/x]) | [0-9]+(?:\.[0-9]+)? "
_NUMBER += r" | (?<![0-9a-wyz.)])(?<![ぁ-んァ-ン一-龥])\.[0-9]+"
_WORD = rf"""(?=[a-z]+[\ -]){_ENGLISH_PHRASE}(?![a-z]) | [a-z]+ | {_JAPANESE_PHRASE}(?!算) | {any_of(words.PARTICLES)}
    |(?<![一-龥]){_KANJI}(?=[足引掛割]|[^一-龥]|$)"""
# Japanese has no spaces, so other words run up to the next one that matters.
_PROSE = rf"[^\W\da-z](?:(?!{_JAPANESE_PHRASE}|[のを第][0-9]|[でをにとはの]{_KANJI})[^\W\da-z⁰¹²³⁴-⁹])*"

UNIT = re.compile(_UNIT, re.VERBOSE)
TOKEN = re.compile(
    rf"""(?P<mark>[{BARS}{STRIKE}])
    |(?P<aside>{_ASIDE})
    |(?P<range>{_RANGE})
    |(?P<list>{_LIST})
    |(?P<fraction>{_FRACTION})
    |(?P<power>[のを]?(?P<amount>[0-9]+|[二三四五])(?:乗|倍(?:して|する|したら)?))
    |(?P<number>{_NUMBER})
    |(?P<equals>[-=]+>|=+|[→≈])
    |(?P<raised>[⁰¹²³⁴-⁹])
    |(?P<word>{_WORD}|{_PROSE})
    |\*\* | !+ | \.+ | [^\ ]""",
    re.VERBOSE,
)
