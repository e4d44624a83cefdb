"""File names as text, whatever bytes the file system allowed in them."""

import os


def decode_file_name(name: str) -> str:
    """Return a file name, or a message with one, as valid Unicode."""
    return os.fsencode(name).decode(errors="backslashreplace")


def escape_unprintable(text: str) -> str:
    """Return the text as one line, with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in decode_file_name(text))
