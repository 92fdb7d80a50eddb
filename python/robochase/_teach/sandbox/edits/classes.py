"""Edits of a class, and of what its methods do with `self`."""

import ast
import difflib
from collections.abc import Iterator

from robochase._teach.sandbox.edits.building import (
    Change,
    Option,
    Site,
    changed,
    code,
    methods_of,
    own_attribute,
)


def _attributes(site: Site) -> Iterator[Option]:
    node, attributes = site.node, site.scope.attributes
    if isinstance(node, ast.Name) and node.id in attributes:
        yield "missing-self", code(f"self.{node.id}")
    elif isinstance(node, ast.Name) and node.id in site.scope.variables:
        yield from (("wrong-variable", code(f"self.{name}")) for name in attributes)
    elif own_attribute(node) and site.field != "func":
        yield from _other_attributes(node, attributes)
        yield from (("wrong-variable", code("A", name)) for name in site.scope.variables)


def _other_attributes(node: ast.Attribute, attributes: list[str]) -> Iterator[Option]:
    others = [name for name in attributes if name != node.attr]
    # Of two names that differ only by a slip, the one that the class sets first is the right one.
    earlier = attributes[: attributes.index(node.attr)] if node.attr in attributes else attributes
    close = difflib.get_close_matches(node.attr, earlier, 1, 0.8)
    for name in others:
        yield "misspelt" if name in close else "wrong-variable", changed(node, attr=name)


def _stored_attributes(site: Site) -> Iterator[Option]:
    line, attributes = site.node, site.scope.attributes
    match line:
        case ast.Assign([ast.Name(name)], value) if name in attributes:
            yield "missing-self", [code(f"self.{name} = A", value)]
        case ast.Assign([ast.Attribute() as target], value) if own_attribute(target):
            if ast.unparse(target) not in ast.unparse(value):
                yield "replaced-not-added", [code("A += B", target, value)]
                yield "replaced-not-added", [code("A -= B", target, value)]
            for kind, other in _other_attributes(target, attributes):
                yield kind, [changed(line, targets=[other])]
        case ast.AugAssign(ast.Attribute() as target) if own_attribute(target):
            for kind, other in _other_attributes(target, attributes):
                yield kind, [changed(line, target=other)]
        case ast.Return(ast.BinOp(left) as value) if own_attribute(left):
            yield "not-stored", [code(f"self.{own_attribute(left)} = A", value)]


def _shared_by_objects(site: Site) -> Iterator[Change]:
    """This mends a list in the body of a class, which each object should make for itself."""
    match site.parent, site.node:
        case ast.ClassDef() as owner, ast.Assign(
            [ast.Name(name)], ast.List() | ast.Dict() | ast.Call() as value
        ):
            line, own = site.node.lineno, code(f"self.{name} = A", value)
            if start := next((it for it in methods_of(owner) if it.name == "__init__"), None):
                yield Change("shared-by-objects", line, [(start, "body", [own, *start.body])])
            else:
                method = changed(code("def __init__(self): pass"), body=[own])
                yield Change("shared-by-objects", line, [site.block_of(*owner.body, method)])


EXPRESSION_EDITS = (_attributes,)
LINE_EDITS = (_stored_attributes,)
BLOCK_EDITS = (_shared_by_objects,)
