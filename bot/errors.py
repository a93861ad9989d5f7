class StartupError(Exception):
    """A problem that the host must fix before the bot can start. The message is one line."""
