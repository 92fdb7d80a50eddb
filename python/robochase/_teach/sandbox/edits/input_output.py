"""Edits of how code reads what is typed, and of how it reads and writes files."""

import ast
from collections.abc import Iterator

from robochase._teach.sandbox.edits.building import (
    Change,
    Option,
    Scope,
    Site,
    as_line,
    called_name,
    calls_in,
    changed,
    code,
    names_in,
)
from robochase._teach.sandbox.statement import stored_names

READING = ("read", "readline", "readlines")


def _typed_numbers(scope: Scope) -> Iterator[Change]:
    """Whoever makes one of these slips often makes it each time, so they change together too."""
    typed = [it for it in scope.nodes if isinstance(it, ast.Assign) and calls_in(it, "input")]
    for old, new, kind in (
        ("input", "int", "text-for-number"),
        ("input", "float", "text-for-number"),
        ("int", "float", "int-or-float"),
        ("float", "int", "int-or-float"),
    ):
        lines = [line for line in typed if called_name(line.value) == old]
        lines.sort(key=lambda line: line.lineno)
        # The first answers may be text, such as a name.
        groups = [[line] for line in lines] + [lines[first:] for first in range(len(lines) - 1)]
        for group in groups:
            patches = [(line, "value", _converted(line.value, new)) for line in group]
            yield Change(kind, group[0].lineno, patches, group[1:])


def _converted(value: ast.expr, function: str) -> ast.Call:
    is_bare = called_name(value) == "input"
    call: ast.Call = (
        code("A(B)", function, value) if is_bare else changed(value, func=code(function))
    )
    return call


def _quoted_number(site: Site) -> Iterator[Option]:
    match site.parent, site.node:
        case ast.Compare(_, [ast.Eq() | ast.NotEq()]), ast.Constant(str(text)) if text.removeprefix(
            "-"
        ).isdecimal() and calls_in(site.scope.tree, "input"):
            yield "quoted-number", changed(site.node, value=int(text))


def _not_asked_again(site: Site) -> Iterator[Change]:
    loop = site.node
    if not isinstance(loop, ast.While) or calls_in(loop, "input"):
        return
    for line in site.before:
        if calls_in(line, "input") and set(stored_names(line)) & set(names_in(loop.test)):
            yield Change("not-asked-again", loop.lineno, [(loop, "body", [*loop.body, line])])


def _opening(site: Site) -> Iterator[Option]:
    match site.node:
        case ast.Call(ast.Name("open"), [name, *mode]) if len(mode) < 2:
            now = getattr(mode[0], "value", None) if mode else "r"
            modes = "raw" if _may_be_written(name, site.scope) else "r"
            for other in (it for it in modes if it != now):
                yield "file-mode", changed(site.node, args=[name, code(repr(other))])
            for parameter in site.scope.parameters if isinstance(name, ast.Constant) else ():
                yield "fixed-file", changed(site.node, args=[code("A", parameter), *mode])


def _may_be_written(name: ast.expr, scope: Scope) -> bool:
    """The classroom has no audit hook, so an edit must not empty a file outside the folder."""
    keywords = [it.arg for it in scope.nodes if isinstance(it, ast.keyword)]
    if not (calls_in(scope.tree, "write", "writelines") or "file" in keywords):
        return False
    match name:
        case ast.Constant(str(text)):
            return not set(text) & set("/\\:")
        case ast.Name(variable):
            return variable in scope.parameters and variable not in stored_names(scope.tree)
    return False


def _line_ends(site: Site) -> Iterator[Option]:
    node = site.node
    match node:
        case ast.Call(ast.Attribute(_, "write"), [text]) if "\\n" not in ast.unparse(text):
            yield "newline-missing", changed(node, args=[code(r"A + '\n'", text)])
        case ast.Call(ast.Attribute(_, "writelines"), [lines]):
            yield "newline-missing", changed(node, args=[code(r"[it + '\n' for it in A]", lines)])
        case ast.Call(ast.Attribute(file, "readlines")):
            yield "newline-kept", code("A.read().splitlines()", file)
        case ast.Call(ast.Attribute(_, "readline")):
            yield "newline-kept", code(r"A.rstrip('\n')", node)
        case ast.Call(ast.Attribute(_, "read")) if site.field == "iter":
            yield "taken-apart", code("A.splitlines()", node)
        case ast.Name(name) if _is_a_line_of_a_file(name, site.scope):
            yield "newline-kept", code(r"A.rstrip('\n')", node)


def _is_a_line_of_a_file(name: str, scope: Scope) -> bool:
    for node in scope.nodes:
        match node:
            case ast.For(ast.Name(target), lines) | ast.comprehension(ast.Name(target), lines) if (
                target == name
            ):
                return called_name(lines) == "open" or ast.unparse(lines) in _open_files(scope)
    return False


def _open_files(scope: Scope) -> Iterator[str]:
    for node in scope.nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.withitem(value, ast.Name(name)) if (
                called_name(value) == "open"
            ):
                yield name


def _read_twice(site: Site) -> Iterator[Option]:
    for file in _open_files(site.scope):
        if _reads(site.node, file) and any(_reads(line, file) for line in site.before):
            yield "read-twice", [as_line(code("A.seek(0)", file)), site.node]


def _reads(line: ast.stmt, file: str) -> bool:
    for node in ast.walk(line):
        match node:
            case ast.For(_, ast.Name(name)) | ast.comprehension(_, ast.Name(name)) if name == file:
                return True
            case ast.Attribute(ast.Name(name), method) if name == file and method in READING:
                return True
    return False


EXPRESSION_EDITS = (_quoted_number, _opening, _line_ends)
LINE_EDITS = (_read_twice,)
BLOCK_EDITS = (_not_asked_again,)
WHOLE_EDITS = (_typed_numbers,)
