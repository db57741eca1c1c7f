"""The one exception that users are meant to see."""


class SQLSketchError(Exception):
    """A fault in the input or the set-up. The message names the cause and says what to do."""
