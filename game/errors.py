"""The one kind of error that is shown to people."""


class UserError(Exception):
    """A fault that the user can mend. Its text is the whole message, and no traceback goes with it."""
