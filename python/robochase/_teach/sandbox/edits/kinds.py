"""What a student is told of each kind of edit, which is never the corrected code.

Edits are tried in the order of these tables, so the likeliest come first.
"""

from robochase._language import gettext_noop

# These fit only code that looks like the mistake itself.
EVIDENT_KINDS = {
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
    "returned-not-printed": gettext_noop(
        "return hands a value back, and ends the function. It shows nothing."
    ),
    "loop-variable": gettext_noop(
        "This changes only the loop's variable. The list that the loop goes through stays as it"
        " was."
    ),
    "overwritten": gettext_noop(
        "This replaces a value that the next line still needs. Keep the old one in another "
        "variable first."
    ),
    "quoted-name": gettext_noop(
        "In quotes, a name is just a word. It does not stand for its value."
    ),
    "rebound-argument": gettext_noop(
        "This gives the name a new list. The list that the caller has stays as it was."
    ),
    "replaced-parameter": gettext_noop("This throws away the value that the function was given."),
    "left-over": gettext_noop("The loop does this already. Is this line left over?"),
    "missing-return": gettext_noop(
        "A return is missing here, or after this line. The function can end without one."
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
    "missing-key": gettext_noop("This needs a key that is not in the dictionary yet."),
    "round-brackets": gettext_noop("This is not a function, so ( ) cannot go after it."),
    "text-for-number": gettext_noop(
        "What is typed, or read from a file, is text, even if it has only digits. It must be "
        "turned into a number."
    ),
    "int-or-float": gettext_noop(
        "int makes a whole number, such as 5. float makes one with a point, such as 5.0."
    ),
    "quoted-number": gettext_noop("In quotes, a number is text, and text never equals a number."),
    "not-asked-again": gettext_noop(
        "The loop asks about what was typed, but nothing in it reads the next line."
    ),
    "missing-self": gettext_noop(
        "Without self and a dot before it, a name belongs only to this method, and not to the "
        "object."
    ),
    "shared-by-objects": gettext_noop(
        "This is made once, for the class, so all its objects share it. Each needs its own."
    ),
    "file-mode": gettext_noop(
        'Look at how the file is opened: "r" reads it, "w" empties it first, and "a" adds to it.'
    ),
    "read-twice": gettext_noop(
        "The file has been read to its end already, so nothing is left to read here."
    ),
    "newline-kept": gettext_noop("A line that is read from a file still has its line end, \\n."),
    "newline-missing": gettext_noop("Unlike print, writing to a file does not end the line."),
}
# These are usual slips, which seldom make code pass by chance.
USUAL_KINDS = {
    "if-for-while": gettext_noop("if asks only once. while asks again and again."),
    "wrong-way": gettext_noop("The way that is named here is not the right one."),
    "division": gettext_noop("/ gives a fraction, and // a whole number."),
    "boundary": gettext_noop("Think about what should happen when the two sides are equal."),
    "elif": gettext_noop("Only one branch of an if/elif/else runs. Separate ifs are each tried."),
    "test-order": gettext_noop(
        "The tests from here on are in the wrong order. The first one that is true wins."
    ),
    "else-for-elif": gettext_noop(
        "This else also runs when the two sides are equal. There are three cases."
    ),
    "and-or": gettext_noop("Must both parts be true, or is one enough?"),
    "set-in-loop": gettext_noop(
        "This starts afresh at every turn of the loop, and so forgets earlier turns."
    ),
    "not-reset": gettext_noop(
        "This is done only once, but the loop after it needs it done at every turn."
    ),
    "indented-too-far": gettext_noop(
        "This line is indented too far. Indenting says what belongs to a loop, an if or a def."
    ),
    "not-indented": gettext_noop(
        "This line is not indented enough. Indenting says what belongs to a loop, an if or a def."
    ),
    "replaced-not-added": gettext_noop("This replaces the old value, where it should build on it."),
    "not-stored": gettext_noop("This gives a new value back, but the object keeps its old one."),
    "fixed-file": gettext_noop("This always opens the same file, whichever one is asked for."),
    "first-value": gettext_noop("The value that this variable starts with is not the right one."),
    "missing-update": gettext_noop(
        "Something that this loop asks about must change at every turn."
    ),
    "swapped-branches": gettext_noop(
        "This if does each of its two things just when it should do the other."
    ),
    "off-by-one": gettext_noop("A number here is one too large, or one too small."),
    "swapped": gettext_noop("Two things here are the wrong way round, such as x and y."),
    "capitals": gettext_noop("Capital and small letters count as different here."),
    "rows-or-columns": gettext_noop("This counts the rows of a grid, where its columns are meant."),
    "line-end": gettext_noop("This print ends the line, where the next one should go on with it."),
    "missing-line-end": gettext_noop("Nothing ends the printed line after this loop."),
    "missing-else": gettext_noop(
        "This also runs when the if above it is true. It should run only otherwise."
    ),
}
# There are so many edits of these kinds that one may pass a few cases by chance.
OTHER_KINDS = {
    "order": gettext_noop("This and another line are in the wrong order."),
    "comparison": gettext_noop("This comparison does not ask what you mean."),
    "brackets": gettext_noop(
        "Python does not group the parts of this line as you mean. It needs brackets."
    ),
    "operator": gettext_noop("A sign such as +, - or = here is not the right one."),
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
    "wrong-type": gettext_noop("A value here is of the wrong type."),
    "missing-case": gettext_noop(
        "This deals with one side of the comparison, and nothing deals with the other."
    ),
    "moved-not-returned": gettext_noop(
        "This moves the player. The function should only answer with a way, by return."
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
    "empty-case": gettext_noop("Before this line, nothing deals with an empty argument."),
    "once-more": gettext_noop("After this line, something that the loop does is needed once more."),
    "missing-loop": gettext_noop("This is done only once, but it needs to be repeated."),
    "missing-move-after": gettext_noop("A move is missing after this line."),
    "missing-move-before": gettext_noop("A move is missing before this line."),
    "missing-move-after-block": gettext_noop(
        "A move is missing after this line and the lines that belong to it."
    ),
    "break": gettext_noop(
        "The loop stops here when it should go on, or goes on when it should stop."
    ),
    "extra-line": gettext_noop("What this line does gets in the way."),
}
# An edit of these kinds that mends only some cases is still on the faulty line. One that moves or
# adds a line may only make up for a fault somewhere else.
POINTED_KINDS = {
    *("boundary", "division", "and-or", "elif", "test-order", "else-for-elif", "first-value"),
    *("off-by-one", "swapped", "capitals", "comparison", "operator", "brackets", "missing-abs"),
    *("wrong-function", "wrong-variable", "wrong-value", "position-or-item", "negated"),
    *("missing-condition", "extra-condition", "rows-or-columns", "quoted-name", "or-with-value"),
}
# An edit of these kinds may add a line, and then the line that it names is not itself wrong.
ADDING_KINDS = {
    *("missing-return", "not-asked-again", "missing-update", "missing-line-end"),
    *("missing-case", "empty-case", "once-more", "break"),
}
KINDS = EVIDENT_KINDS | USUAL_KINDS | OTHER_KINDS
RANKS = {kind: rank for rank, kind in enumerate(KINDS)}
