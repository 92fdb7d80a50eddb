"""What stands in for a moving view where scripts do not run."""

import base64
import html


def still(svg: str, caption: str) -> str:
    """Sanitisers, such as Jupyter's for an untrusted notebook, drop `<svg>` but keep `<img>`."""
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    caption = html.escape(caption)
    return f'<div><img src="{source}" alt="The board"><br><small>{caption}</small></div>'
