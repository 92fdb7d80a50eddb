"""Writes `tables.ts`: the names in the engine's tables, for TypeScript."""

import json

from stubs import NOTICE
from stubs.names import Tables

# A rule's type follows from its usual value. The only rule that is a word is `protection`.
RULE_TYPES = {
    bool: "boolean",
    int: "number",
    str: "Protection",
    list: "readonly (readonly [dx: number, dy: number])[]",
}


def module(tables: Tables) -> str:
    lines = [f"// {NOTICE}", ""]
    for alias, names in tables["names"].items():
        if alias == "Piece":
            lines += _legend(tables)
        union = " | ".join(map(json.dumps, dict.fromkeys(names)))
        lines += [f"export type {alias} = {union};", ""]

    lines += ["/** Every rule that an option can change. */", "export interface Settings {"]
    lines += [f"{_camel_case(name)}: {RULE_TYPES[type(usual)]};" for name, usual in tables["rules"]]
    lines += ["}", ""]

    lines += ["/** The properties of `Game` that list one kind of piece, and that kind. */"]
    lines += ["export const KINDS = {"]
    for piece in tables["pieces"]:
        # `robots` lists every kind of robot, so game.ts defines it by hand.
        if piece["plural"] not in ("", "robots"):
            lines.append(f'{_camel_case(piece["plural"])}: "{piece["name"]}",')
    lines += ["} as const;"]
    return "\n".join(lines)


def _legend(tables: Tables) -> list[str]:
    rows = [f" * | `{it['name']}` | `{it['symbol']}` | {it['code']} |" for it in tables["pieces"]]
    return ["/**", " * | Piece | In a text board | In `cells` |", " * |---|---|---|", *rows, " */"]


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)
