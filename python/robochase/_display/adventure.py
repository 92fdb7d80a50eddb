"""A game of Adventure, and its replies, in a notebook."""

from html import escape

from robochase import Adventure, Reply

_PROSE = "white-space:pre-wrap;max-width:44em"


def reply_html(reply: Reply) -> str:
    colour = "" if reply.ok else ";color:#d6293e"
    return f'<p style="{_PROSE}{colour}">{escape(reply.text)}</p>'


def as_html(game: Adventure) -> str:
    labels = game.labels
    facts = [f"{labels['health']} {game.health}/{game.max_health}"]
    if game.max_mana:
        facts.append(f"{labels['mana']} {game.mana}/{game.max_mana}")
    facts.append(f"{labels['score']} {game.score}")
    if game.carrying:
        facts.append(f"{labels['inventory']}: {', '.join(game.carrying)}")
    prose = "\n\n".join(filter(None, [game.description, game.verdict]))
    return (
        f'<div lang="{escape(game.language)}"><strong>{escape(game.title)}</strong>'
        f'<p style="{_PROSE}">{escape(prose)}</p><small>{escape(" | ".join(facts))}</small></div>'
    )
