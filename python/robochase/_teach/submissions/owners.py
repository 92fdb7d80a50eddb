"""Gathering each student's files. Two of one name stay two if anything tells them apart."""

from collections import Counter, defaultdict

from robochase._teach.submissions.clues import Course
from robochase._teach.submissions.file_names import OUTPUTS, folded, readable
from robochase._teach.submissions.folders import names_by_folders
from robochase._teach.submissions.hand_in import HandIn
from robochase._teach.submissions.sites import MOODLE
from robochase._teach.submissions.work import Owner, Work


def find_owners(works: list[Work], course: Course, top: str) -> list[Work]:
    """Fill in the owners that no site has named, and leave out the output of an earlier run."""
    kept = [
        it
        for it in works
        if it.owner or it.file.is_code or it.file.path.suffix.lower() not in OUTPUTS
    ]
    latest = _latest_files([it.file.hand_in for it in kept if it.file.hand_in])
    for work in kept:
        if not work.owner and (hand_in := work.file.hand_in) and hand_in.pupil:
            last = latest[hand_in.identifier]
            # An older page let a second pupil put their own name on the first one's work.
            name = last.pupil if hand_in.version >= 3 and last.pupil else hand_in.pupil
            work.owner = Owner(readable(name[:100]), in_classroom=last.identifier)
    plain = [it for it in kept if not it.owner]
    for work, name in names_by_folders(plain, course, top).items():
        work.owner = Owner(readable(name))
    return kept


def _latest_files(hand_ins: list[HandIn]) -> dict[str, HandIn]:
    """A pupil may have corrected their name, or merged work that they began on two computers."""
    latest: dict[str, HandIn] = {}
    for hand_in in sorted(hand_ins, key=lambda it: it.saved):
        latest |= dict.fromkeys([hand_in.identifier, *hand_in.former_identifiers], hand_in)
    return latest


def by_student(works: list[Work], *, is_term: bool) -> dict[str, list[Work]]:
    """Return each student's files under their name in the results, in the order of the alphabet."""
    namesakes = defaultdict[str, dict[Owner, list[Work]]](dict)
    for work in works:
        if work.owner:
            same = work.owner._replace(name=folded(work.owner.name))
            namesakes[same.name].setdefault(same, []).append(work)
    students = {}
    for owners in namesakes.values():
        counts = Counter[str]()
        for identifier, own in _across_lessons(owners) if is_term else _apart(owners):
            name = "_".join(filter(None, [_spelling(own), identifier]))
            name += " (again)" * counts[identifier]
            counts[identifier] += 1
            while name in students:
                name += " (again)"
            students[name] = own
    return {name: students[name] for name in sorted(students, key=str.casefold)}


def _apart(owners: dict[Owner, list[Work]]) -> list[tuple[str, list[Work]]]:
    """Return the identifier and the files of each student of one name."""
    return [(owner.identifier, own) for owner, own in owners.items()]


def _across_lessons(owners: dict[Owner, list[Work]]) -> list[tuple[str, list[Work]]]:
    """Moodle numbers a student anew for each assignment, so only the name joins the weeks."""
    on_sites = {owner: own for owner, own in owners.items() if owner.site}
    for joined in (owners, on_sites):
        if joined and _could_be_one(joined):
            files = [work for own in joined.values() for work in own]
            lasting = "".join(it.identifier for it in joined if it.site != MOODLE)
            others = {owner: own for owner, own in owners.items() if owner not in joined}
            return [(lasting, files), *_apart(others)]
    return _apart(owners)


def _could_be_one(owners: dict[Owner, list[Work]]) -> bool:
    """They are two if a lasting number differs, or if they meet in an assignment or a lesson."""
    if sum(bool(it.identifier) and it.site != MOODLE for it in owners) > 1:
        return False
    if sum(bool(it.in_classroom) for it in owners) > 1:
        return False
    places = Counter[tuple[str, str]]()
    for owner, own in owners.items():
        places.update({("assignment", it.assignment) for it in own if owner.site})
        places.update({("lesson", lesson) for it in own for lesson in it.clues.intended})
    return all(count == 1 for count in places.values())


def _spelling(own: list[Work]) -> str:
    """Choose among "ann", "Ann" and "ANN"."""
    names = [it.owner.name for it in own if it.owner]
    return min(names, key=lambda name: (name.islower() or name.isupper(), name))
