class StartupError(Exception):
    """Something that the host must put right, said in one line."""
