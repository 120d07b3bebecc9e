"""The one family of errors that the library raises."""


class NetnewError(Exception):
    """Stops a command. The message says what happened, where, and what to do next."""


class BuildError(NetnewError):
    """A build failed, and the last good warehouse is unchanged."""


class DamagedError(NetnewError):
    """The warehouse's file cannot be read as a database."""


class UnreadableError(NetnewError):
    """One file cannot be read. The message is the cause; the other files still load."""
