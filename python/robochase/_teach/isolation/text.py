"""Making a student's text safe to show."""

import re

# Control codes, codes that reverse the text around them, and what cannot be encoded.
UNSHOWABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def showable(text: str) -> str:
    return UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], text)
