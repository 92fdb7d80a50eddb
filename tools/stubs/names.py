"""Writes `_names.pyi`: the names in the engine's tables, as Python types."""

from typing import Any

from stubs import NOTICE

Tables = dict[str, Any]
"""What src/bindings/python/tables.rs returns."""

# A rule's type follows from its usual value. The only rule that is a word is `protection`.
GIVEN_AS = {
    bool: "bool",
    int: "SupportsIndex",
    str: "Protection",
    list: "Collection[Sequence[SupportsIndex]]",
}
READ_AS = {bool: "bool", int: "int", str: "Protection", list: "tuple[tuple[int, int], ...]"}


def stub(tables: Tables) -> str:
    lines = [
        f"# {NOTICE}",
        "from collections.abc import Collection, Sequence",
        "from typing import Final, Literal, SupportsIndex, TypeAlias, TypedDict, type_check_only",
    ]
    for alias, names in tables["names"].items():
        lines.append(f"{alias}: TypeAlias = Literal{list(dict.fromkeys(names))}")
    lines.append("class RuleChanges(TypedDict, total=False):")
    lines += [f"    {name}: {GIVEN_AS[type(usual)]}" for name, usual in tables["rules"]]
    lines += ["@type_check_only", "class RuleAttributes:"]
    lines += [f"    {name}: Final[{READ_AS[type(usual)]}]" for name, usual in tables["rules"]]
    return "\n".join(lines)
