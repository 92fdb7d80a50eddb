"""What stands in for a moving view where scripts do not run."""

import html
from urllib.parse import quote


def still(svg: str, caption: str) -> str:
    """Return the picture as an `<img>`, since Jupyter removes `<svg>` from untrusted notebooks."""
    # This is a quarter shorter than base64. An image has its ids to itself, so they need no prefix,
    # and single quotes need no escaping.
    text = svg.replace("robochase-", "").replace('"', "'")
    source = "data:image/svg+xml," + quote(text, safe=" '=/:,()")
    caption = html.escape(caption)
    return f'<div><img src="{source}" alt="The board"><br><small>{caption}</small></div>'
