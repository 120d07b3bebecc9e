"""The two ways in which bad input is reported."""


class NetnewError(Exception):
    """Stops a command. The message says what happened, where, and what to do next."""


class UnreadableError(Exception):
    """One file cannot be read. The message is the cause; the other files still load."""
