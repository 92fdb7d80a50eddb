"""Every public Python name with its arguments, and every command with its flags."""

import dataclasses
import importlib
import inspect
import pkgutil
import re

import click
import robochase
from robochase._cli import main

# What public calls give back. Users neither import these nor make them.
RETURNED = [
    "robochase._display.analysis.Analysis",
    "robochase._display.picture.Picture",
    "robochase._display.replay.Replay",
    "robochase.notebook._widget.GameWidget",
]
NOT_MADE_BY_USERS = ("Comparison", "Report", "Feedback", "GameDefinition", "GridGame")


def is_public(name):
    return not name.startswith("_") or name == "__version__"


def arguments(function):
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name not in ("self", "cls")
    ]
    return str(inspect.Signature(parameters))


def own_members(kind):
    """Not those of another library's base class, which are that library's promise."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("robochase")]
    names = {name for base in ours for name in vars(base)}
    if dataclasses.is_dataclass(kind):
        names |= {field.name for field in dataclasses.fields(kind)}
    elif inspect.isfunction(kind.__init__) and kind.__init__.__module__.startswith("robochase"):
        names |= set(re.findall(r"\bself\.(\w+)(?=[^\n(]* = )", inspect.getsource(kind.__init__)))
    return filter(is_public, names)


def describe(name, value):
    is_class = isinstance(value, type)
    is_made_by_users = is_class and (value.__text_signature__ or "__init__" in vars(value))
    is_made_by_users = is_made_by_users and value.__name__ not in NOT_MADE_BY_USERS
    has_arguments = inspect.isroutine(value) or is_made_by_users
    yield name + (arguments(value) if has_arguments else "")
    for member in own_members(value) if is_class else ():
        yield from describe(f"{name}.{member}", getattr(value, member, None))


def python_names():
    found = [module.name for module in pkgutil.iter_modules(robochase.__path__)]
    found.append("gym.baselines")
    for path in ["robochase", *(f"robochase.{name}" for name in found if is_public(name))]:
        module = importlib.import_module(path)
        for name in module.__all__:
            yield from describe(f"{path}.{name}", getattr(module, name))
    for path in RETURNED:
        name = path.rpartition(".")[2]
        kind = pkgutil.resolve_name(path)
        yield from (line for line in describe(name, kind) if line.startswith(f"{name}."))


def command_names(command=main, name="robochase"):
    context = click.Context(command)
    yield " ".join([name, *(p.make_metavar(context) for p in command.params if not is_flag(p))])
    for flag in filter(is_flag, command.params):
        yield from (f"{name} {spelling}" for spelling in (*flag.opts, *flag.secondary_opts))
    for each in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from command_names(command.get_command(context, each), f"{name} {each}")


def is_flag(parameter):
    return isinstance(parameter, click.Option)
