"""Writes `_core.pyi`: pyo3's draft, with what its introspection cannot see.

That is the imports of our annotations, the defaults of a `text_signature`, the arguments of the
games' constructors, the exceptions, the attributes of `Rules`, and which classes have no hash.
"""

import ast
import inspect
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from stubs import NOTICE

# An annotation in the Rust may use these, and any name in `_names.pyi` or `_types.pyi`.
IMPORTS = """
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from random import Random
from typing import Any, ClassVar, Literal, SupportsIndex
from typing_extensions import Self, Unpack
from robochase._display.analysis import Analysis
from robochase._display.picture import Arrows, Picture
from robochase._display.replay import Replay
from robochase._display.values import Values
"""
# `object` declares most of these. With `__getattr__`, a misspelt name would pass a type checker.
LEFT_OUT = {
    *("__dir__", "__eq__", "__getattr__", "__ne__", "__reduce__", "__repr__", "__str__"),
    *("__init_subclass__", "_tables", "_unpickle"),
}
NO_HASH = "__hash__: ClassVar[None]"


def stub(draft: str, module: ModuleType, alias_stubs: dict[str, str]) -> str:
    """`alias_stubs` has the text of each stub that defines types, by the name of its module."""
    tree = ast.parse(draft)
    _complete_members(tree, module)
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    definitions = [node for node in tree.body if node not in imports]
    exported = sorted(set(module.__all__) - LEFT_OUT, key=_place_in_all)
    parts = [
        f"# {NOTICE}",
        *map(ast.unparse, imports),
        IMPORTS,
        *(_import_of_all(name, text) for name, text in alias_stubs.items()),
        f"__all__ = {exported}",
        *_exceptions(module),
        ast.unparse(ast.Module(definitions, type_ignores=[])),
    ]
    return "\n".join(parts).replace(NO_HASH, f"{NO_HASH}  # type: ignore[assignment]")


def _complete_members(node: ast.Module | ast.ClassDef, owner: Any) -> None:
    node.body = [member for member in node.body if getattr(member, "name", "") not in LEFT_OUT]
    for member in node.body:
        match member:
            case ast.ClassDef():
                _complete_class(member, getattr(owner, member.name))
            case ast.FunctionDef():
                _complete_function(member, owner)
            case ast.Expr():
                _tidy_docstring(member)


def _complete_class(node: ast.ClassDef, kind: type) -> None:
    _complete_members(node, kind)
    if kind.__hash__ is None:
        node.body += ast.parse(NO_HASH).body
    if node.name == "Rules":
        node.bases.append(ast.Name("RuleAttributes"))


def _complete_function(node: ast.FunctionDef, owner: Any) -> None:
    if getattr(owner, "__module__", "") == "robochase" and not node.name.startswith("_"):
        _check_annotated(node, owner)
    _unpack_constructor(node)
    for argument in _arguments(node):
        argument.annotation = _unquoted(argument.annotation)
    node.returns = _unquoted(node.returns)
    _copy_defaults(
        node, owner if node.name in ("__new__", "__init__") else getattr(owner, node.name)
    )
    if isinstance(node.body[0], ast.Expr):
        _tidy_docstring(node.body[0])


def _check_annotated(node: ast.FunctionDef, kind: type) -> None:
    for argument in _arguments(node):
        annotation = ast.unparse(argument.annotation) if argument.annotation else "Any"
        if argument.arg not in ("self", "cls") and annotation in ("Any", "Any | None"):
            sys.exit(
                f"{kind.__name__}.{node.name} has no type for {argument.arg}. Give it one in the "
                f'Rust, as in #[pyo3(signature = ({argument.arg}: "SupportsIndex"))].'
            )


def _unpack_constructor(node: ast.FunctionDef) -> None:
    """`common_members!` gives a constructor's real arguments as the annotation of `*args`."""
    match node.args.vararg:
        case ast.arg(annotation=ast.Constant(str(typed))) if typed.startswith("("):
            function = ast.parse(f"def constructor{typed}: ...").body[0]
            assert isinstance(function, ast.FunctionDef)
            function.args.posonlyargs = node.args.posonlyargs
            node.args = function.args


def _copy_defaults(node: ast.FunctionDef, function: Any) -> None:
    """Where the Rust takes None for "the usual", its `text_signature` says what that is."""
    arguments = node.args
    if not arguments.defaults and not any(arguments.kw_defaults):
        return
    parameters = inspect.signature(function).parameters

    def default(argument: ast.arg) -> ast.expr:
        return ast.Constant(parameters[argument.arg].default)

    positional = [*arguments.posonlyargs, *arguments.args]
    optional = positional[len(positional) - len(arguments.defaults) :]
    arguments.defaults = [default(argument) for argument in optional]
    arguments.kw_defaults = [
        default(argument) if drafted else None
        for argument, drafted in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    ]


def _arguments(node: ast.FunctionDef) -> list[ast.arg]:
    return [child for child in ast.walk(node.args) if isinstance(child, ast.arg)]


def _unquoted(annotation: ast.expr | None) -> ast.expr | None:
    match annotation:
        case ast.Constant(str(source)):
            return ast.parse(source, mode="eval").body
    return annotation


def _tidy_docstring(node: ast.Expr) -> None:
    """pyo3 puts the quotes on lines of their own, even round a single line."""
    match node.value:
        case ast.Constant(str(text)):
            node.value = ast.Constant(text.lstrip() if "\n" in text.strip() else text.strip())


def _exceptions(module: ModuleType) -> Iterator[str]:
    for name, kind in sorted(vars(module).items()):
        if isinstance(kind, type) and issubclass(kind, Exception):
            yield f'class {name}({kind.__bases__[0].__name__}):\n    """{kind.__doc__}"""'


def _import_of_all(module_name: str, stub_text: str) -> str:
    names = []
    for node in ast.parse(stub_text).body:
        match node:
            case ast.ClassDef(name=name) | ast.AnnAssign(target=ast.Name(name)):
                names.append(name)
            case ast.Assign(targets=[ast.Name(name)]):
                names.append(name)
    return f"from robochase.{module_name} import {', '.join(names)}"


def _place_in_all(name: str) -> tuple[bool, bool, str]:
    """ruff wants the constants first, then the classes, and then the functions."""
    return not name.isupper(), not name[0].isupper(), name
