"""What a student is told of each kind of edit, which is never the corrected code."""

from robochase._language import gettext_noop

# The likeliest first. Those before "comparison" seldom pass by chance.
KINDS = {
    "list-for-tuple": gettext_noop(
        "This gives a list where a tuple is needed: [1, 2] is not equal to (1, 2)."
    ),
    "return-in-loop": gettext_noop(
        "This return is inside the loop, so the loop ends before it has seen all."
    ),
    "equals-plus": gettext_noop(
        "=+ and =- only give the name a new value. They do not add or take away."
    ),
    "or-with-value": gettext_noop(
        "Each side of and or or must be a whole comparison, not a bare value."
    ),
    "assigned-none": gettext_noop(
        "This method changes its own object, and does not give that back."
    ),
    "not-called": gettext_noop("A function or method is named here, but it is not called."),
    "misspelt": gettext_noop("A name here is misspelt."),
    "printed-not-returned": gettext_noop(
        "print only shows a value. It does not hand it back to the caller."
    ),
    "missing-return": gettext_noop(
        "The function can get to the end of this line, and then returns nothing."
    ),
    "result-unused": gettext_noop("This works out a value, and then does nothing with it."),
    "taken-apart": gettext_noop(
        "This takes a value apart, into letters or items, where the whole is meant."
    ),
    "changed-while-looping": gettext_noop(
        "The loop changes what it is going through, so it skips or repeats."
    ),
    "not-a-copy": gettext_noop(
        "This makes no copy: it is one and the same object, so a change shows in both."
    ),
    "division": gettext_noop("/ gives a fraction, and // a whole number."),
    "round-brackets": gettext_noop("This is not a function, so ( ) cannot go after it."),
    "boundary": gettext_noop("Think about what should happen when the two sides are equal."),
    "elif": gettext_noop(
        "Of an if with its elifs and else, only one part runs. Separate ifs are each tried."
    ),
    "and-or": gettext_noop("Must both parts be true, or is one enough?"),
    "set-in-loop": gettext_noop(
        "This starts afresh at every turn of the loop, and so forgets earlier turns."
    ),
    "not-reset": gettext_noop(
        "This is done only once, but the loop after it needs it done at every turn."
    ),
    "indentation": gettext_noop("This line is indented too far, or not far enough."),
    "off-by-one": gettext_noop("A number here is one too large, or one too small."),
    "swapped": gettext_noop("Two things here are the wrong way round, such as x and y."),
    "comparison": gettext_noop("This comparison does not ask what you mean."),
    "operator": gettext_noop("A sign such as +, - or = here is not the right one."),
    "brackets": gettext_noop(
        "Python does not group the parts of this line as you mean. It needs brackets."
    ),
    "missing-abs": gettext_noop("A difference can be negative, and a distance cannot."),
    "wrong-function": gettext_noop(
        "This calls for a different function or method, or another use of it."
    ),
    "wrong-variable": gettext_noop(
        "One of the names or numbers here is not the one that you need."
    ),
    "wrong-value": gettext_noop("A value that is written here is not the right one."),
    "position-or-item": gettext_noop(
        "A position in a list is mixed up with the item that stands there."
    ),
    "backwards": gettext_noop("This goes in the opposite order to the one that is needed."),
    "negated": gettext_noop("This is true just when it should be false."),
    "wrong-type": gettext_noop(
        "A value here is of the wrong type, such as an item where a list is needed."
    ),
    "empty-case": gettext_noop("The code from here on does not work when an argument is empty."),
    "missing-case": gettext_noop(
        "This deals with one side of the comparison, and nothing deals with the other."
    ),
    "too-soon": gettext_noop(
        "This is done whatever happens, before the if that should decide on it."
    ),
    "extra-condition": gettext_noop("One part of this condition should not be there."),
    "missing-condition": gettext_noop("This condition leaves something out."),
    "wrong-answer": gettext_noop(
        "In the case that gets to this return, it gives back the wrong thing."
    ),
    "missing-term": gettext_noop("Something is left out of this answer."),
    "extra-term": gettext_noop("One part of this expression should not be there."),
    "order": gettext_noop("This and another part of the function are in the wrong order."),
    "break": gettext_noop(
        "The loop stops here when it should go on, or goes on when it should stop."
    ),
    "extra-line": gettext_noop("What this line does gets in the way."),
}
SURE_KINDS = set(list(KINDS)[: list(KINDS).index("comparison")])
# Code that these fit is nearly always wrong, even if the edit alone mends no case.
SUSPICIOUS_KINDS = {"equals-plus", "or-with-value", "assigned-none", "result-unused", "misspelt"}
