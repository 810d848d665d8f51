"""The system's clipboard, for text."""

import copykitten


def copy_text(text: str) -> bool:
    """False if there is no clipboard, as with no display."""
    try:
        copykitten.copy(text)
    except copykitten.CopykittenError:
        return False
    return True


def pasted_text() -> str:
    try:
        return copykitten.paste()
    except copykitten.CopykittenError:  # It is empty, or holds a picture.
        return ""
