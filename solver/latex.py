r"""Rewrites LaTeX, such as `$\frac{8}{4} \times 5$`, as plain signs."""

import re

# A root with an index becomes this sign, so that the parser refuses it. No operator has it, and nobody types it.
OTHER_ROOT = "⊰"
_SIGNS = {
    "times": "*",
    "cdot": "*",
    "ast": "*",
    "div": "/",
    "approx": "=",
    "to": "→",
    "rightarrow": "→",
    "Rightarrow": "→",
    "implies": "→",
}
_LAYOUT = r"left|right|[Bb]igg?[lr]?|q?quad|displaystyle|(?:begin|end)\{[a-z]+\*?\}"
_COMMAND = re.compile(
    rf"""\\(?:(?P<fraction>[dtc]?frac)|(?P<root>sqrt)(?!\s*\[)|(?P<other_root>sqrt)|(?P<box>boxed|text|math(?:bf|rm))
        |(?P<over>over)|(?P<sign>{"|".join(_SIGNS)})|{_LAYOUT})(?![a-z])
    |(?P<new_line>\\\\)|\\[,;:!\[\]]|\$|&(?=\s*=)""",
    re.X,
)
_ARGUMENT = re.compile(r"\s*([{0-9])")


def latex_spellings(typed: str) -> dict[int, str]:
    """Maps the position of each character of LaTeX markup to the plain text that replaces it."""
    if "\\" not in typed and "$" not in typed:
        return {}
    spellings: dict[int, str] = {}
    closings = _match_braces(typed)

    def wrap_argument(start: int, before: str, after: str) -> int:
        """Puts text around a command's argument, in place of its braces, and returns where it ends."""
        argument = _ARGUMENT.match(typed, start)
        if not argument:
            return start
        first = argument.start(1)
        if first not in closings:  # As in \frac12.
            spellings[first] = before + argument[1] + after
            return first + 1
        last = closings[first]
        if not typed[first + 1 : last].isdigit():
            before, after = f"{before}(", f"){after}"
        spellings[first], spellings[last] = before, after
        return last + 1

    for command in _COMMAND.finditer(typed):
        spellings.update(dict.fromkeys(range(*command.span()), ""))
        spellings[command.start()] = " "
        if command["fraction"]:
            wrap_argument(wrap_argument(command.end(), "(", "/"), "", ")")
        elif command["over"]:
            enclosing = [start for start, end in closings.items() if start < command.start() < end]
            spellings[command.start()] = ")/("
            if enclosing:
                spellings[max(enclosing)], spellings[closings[max(enclosing)]] = "((", "))"
        elif command["root"]:
            wrap_argument(command.end(), "(√", ")")
        elif command["other_root"]:
            spellings[command.start()] = OTHER_ROOT
        elif command["box"]:
            wrap_argument(command.end(), "", "")
        elif command["sign"]:
            spellings[command.start()] = _SIGNS[command["sign"]]
        elif command["new_line"]:
            spellings[command.start()] = "\n"
    return spellings


def _match_braces(typed: str) -> dict[int, int]:
    """Maps the position of each `{` to the position of the `}` that closes it."""
    closings, opened = {}, []
    for brace in re.finditer(r"[{}]", typed):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            closings[opened.pop()] = brace.start()
    return closings
