"""A command's examples, as they must be typed where the reader is."""

from bot.ui.messages import Message, has_message, say


def examples(command: str, prefix: str | None) -> Message:
    """Returns a command's examples, as slash commands if there is no prefix.

    A command whose slash options must be named has a separate `slash` example.
    """
    attribute = "slash" if prefix is None and has_message(f"command-{command}.slash") else "example"
    return say(f"command-{command}.{attribute}", p=prefix or "/")
