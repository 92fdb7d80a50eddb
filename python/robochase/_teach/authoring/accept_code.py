"""Taking a teacher's `accept` out of their file, with all that it needs, to go in the lesson."""

import ast
import inspect
from collections.abc import Callable, Collection

from robochase._teach.authoring.copying import needed_statements
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.lessons.lesson import ACCEPT
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Definition, names_needed_by

IN_THE_PACK = "accept goes into the packed lesson, where students could read it."


def accept_code(
    definition: Definition,
    accept: Callable[..., object],
    module: StudentModule,
    exercises: Collection[str],
) -> str:
    where = f"The accept of {definition.name} at line {definition.lineno}"
    keywords = (it for call in definition.decorator_list for it in getattr(call, "keywords", ()))
    written = next((ast.unparse(it.value) for it in keywords if it.arg == "accept"), "")
    if not written:
        raise Failed(Failure(f"{where} must be written out there, as in accept=is_right."))
    needed = needed_statements(module.statements, module.names, names_needed_by(written))
    if answer := next((it.name for it in needed if it.name in exercises), ""):
        advice = (
            f"{IN_THE_PACK} For the model's answer to the case, give it a parameter `expected`."
        )
        raise Failed(Failure(f"{where} uses the model answer {answer}.", advice=advice))
    extra = ", expected=expected" if _takes_expected(accept) else ""
    judge = (
        f"def {ACCEPT}(expected, *given):\n"
        f"    verdict = ({written})(*given{extra})\n"
        "    return verdict if isinstance(verdict, str) else bool(verdict)"
    )
    return "\n".join([*(ast.unparse(it.tree) for it in needed), judge])


def _takes_expected(accept: Callable[..., object]) -> bool:
    try:
        return "expected" in inspect.signature(accept).parameters
    except ValueError:  # Some of Python's own functions do not tell what they take.
        return False
