"""Talk with the player: print, input, and a text adventure.

Your next programs have no board. They talk, and they listen.
"""

from robochase.lessons import exercise, mistake

NAMES = ["Ada", "Bo", "Kim", "Zed", "Olga", "Max", "Yusuf", "Captain Bolt", "R2"]
PLACES = ["lab", "attic", "cellar", "garden", "lift", "hall", "maze", "engine room", "tower"]


@exercise(
    chapter="Talking",
    title="The robot speaks",
    program=True,
    teaches={'print("Beep")': "Shows the text, on a line of its own."},
    hints=[
        "Each line of talk needs a print of its own.",
        "The words go in quotes, and the quotes go inside the brackets.",
        'The first line of your program is `print("Beep beep")`.',
    ],
)
def robot_speaks():
    """`print` shows text. The quotes mark where the text begins and ends, and are not shown:

        print("Good morning")

    Make a robot say exactly these two lines. Capitals count.

        Beep beep
        I see you
    """
    print("Beep beep")
    print("I see you")


@mistake(robot_speaks, "That is all on one line. Use print twice, once for each line.")
def one_line():
    print("Beep beep I see you")


@mistake(robot_speaks, "The first line is right. Add another print, for the second.")
def only_the_first():
    print("Beep beep")


@exercise(
    title="Who goes there?",
    program=True,
    teaches={
        'name = input("Who? ")': "Asks a question, and keeps what is typed in a variable.",
        'print("Hello", name)': "Shows several things, with a space between them.",
    },
    cases=[[name] for name in NAMES],
    hints=[
        "You need two lines: one with input, and one with print.",
        'The first can be `name = input("Who goes there? ")`.',
        'Give print two things, with a comma between them: "Hello" in quotes, and name with none.',
    ],
)
def who_goes_there():
    """`input` asks a question, and waits until an answer is typed. You can keep that in a variable.
    `print` can show several things, if there are commas between them:

        food = input("What do you eat? ")
        print("I like", food)

    Ask for the player's name, in any words. Then greet them. If they type `Ada`, print exactly:

        Hello Ada
    """
    name = input("Who goes there? ")
    print("Hello", name)


@mistake(who_goes_there, "In quotes, name is only a word. A variable goes outside the quotes.")
def quoted_name():
    name = input("Who goes there? ")
    print("Hello name")


@mistake(who_goes_there, "That greets Ada, whoever is there. Print the variable that has the name.")
def always_ada():
    name = input("Who goes there? ")
    print("Hello Ada")


@mistake(who_goes_there, "There are two spaces after Hello. A comma in print adds one by itself.")
def two_spaces():
    name = input("Who goes there? ")
    print("Hello ", name)


@exercise(
    title="Wanted!",
    program=True,
    teaches={'f"Hello {name}!"': "An f-string: text with a variable's value put into it."},
    cases=[[name, place] for name, place in zip(NAMES, PLACES, strict=True)],
    starter='name = input("Who is wanted? ")\n# Your code here.',
    must_use={"f-string": "Use an f-string: put an f just before the first quote."},
    hints=[
        "Ask a second question, and keep its answer in a variable called place.",
        "Write the sentence in quotes, with {name} and {place} where the answers go.",
        'The last line begins `print(f"Find {name}`. Remember the ! at the end of the sentence.',
    ],
)
def wanted_poster():
    """Text is also called a string. Put an `f` before its first quote, and it is an f-string.
    There, a variable between curly brackets is replaced by its value:

        print(f"Run, {name}, run!")

    The robots need a poster. Ask for a name, and then for a place. If the answers are `Ada` and
    `lab`, print exactly:

        Find Ada in the lab!
    """
    name = input("Who is wanted? ")
    place = input("Where? ")
    print(f"Find {name} in the {place}!")


@mistake(wanted_poster, "The two are the wrong way round. The name is typed first.")
def swapped():
    name = input("Who is wanted? ")
    place = input("Where? ")
    print(f"Find {place} in the {name}!")


@mistake(wanted_poster, "Each variable needs curly brackets round it, as in {place}.")
def no_curly_brackets():
    name = input("Who is wanted? ")
    place = input("Where? ")
    print(f"Find {name} in the place!")


@exercise(
    title="How many are left?",
    program=True,
    teaches={"int(text)": 'Turns text such as "12" into a number.', "a - b": "Takes b from a."},
    cases=[[5, 2], [3, 1], [9, 4], [4, 4], [7, 0], [10, 1], [12, 5], [20, 11], [100, 1]],
    hints=[
        "Ask twice, and keep each answer in a variable of its own.",
        'The first line can be `robots = int(input("How many robots? "))`. It ends with two '
        "closing brackets.",
        'Give print two things: the text "Robots left:", and then robots - crashed.',
    ],
)
def how_many_left():
    """`input` always gives text, even if a number is typed. Python cannot do sums with text, so
    `int` turns it into a whole number:

        lives = int(input("How many lives? "))
        print("Now you have", lives - 1)

    Ask how many robots there were, and then how many crashed. If the answers are `5` and `2`, print
    exactly:

        Robots left: 3
    """
    robots = int(input("How many robots? "))
    crashed = int(input("How many crashed? "))
    print("Robots left:", robots - crashed)


@mistake(how_many_left, "Take the second number from the first, and not the first from the second.")
def wrong_way_round():
    robots = int(input("How many robots? "))
    crashed = int(input("How many crashed? "))
    print("Robots left:", crashed - robots)


@mistake(how_many_left, "The example takes away 1. Take away the number that crashed.")
def example_unchanged():
    robots = int(input("How many robots? "))
    crashed = int(input("How many crashed? "))
    print("Robots left:", robots - 1)


TRIES = ["bolt", "BOLT", "Bolt", "bOLt", "nut", "NUT", "bolts", "bol", "let me in", "apple"]


@exercise(
    title="The password",
    program=True,
    teaches={"word.lower()": "The same text, in small letters."},
    cases=[[word] for word in TRIES],
    hints=[
        "Keep what is typed in a variable. Then you need an if and an else.",
        "Put the word in small letters before you compare it. lower needs its two brackets.",
        'Ask `if word.lower() == "bolt":`',
    ],
)
def the_password():
    """To Python, `"YES"` and `"yes"` are different. A player should not have to care. `lower` gives
    the same text in small letters:

        if answer.lower() == "yes":
            print("Good")

    Guard your hideout. Ask for the password, which is `bolt`, in capitals or not. Print `Come in`
    if it is right, and `Go away` if it is not.
    """
    word = input("Password? ")
    if word.lower() == "bolt":
        print("Come in")
    else:
        print("Go away")


@mistake(the_password, "BOLT and Bolt should get in too. Compare word.lower() with the password.")
def capitals_count():
    word = input("Password? ")
    if word == "bolt":
        print("Come in")
    else:
        print("Go away")


@mistake(the_password, 'Nobody gets in. Check your question against `word.lower() == "bolt"`.')
def nobody_gets_in():
    word = input("Password? ")
    if word.lower == "bolt":
        print("Come in")
    else:
        print("Go away")


@exercise(
    title="Crack the lock",
    program=True,
    cases=[
        [*wrong.split(), "sesame"]
        for wrong in [
            "",
            "bolt",
            "open",
            "tomato",
            "sesam",
            "123",
            "nut bolt",
            "no no no",
            "a b c d",
        ]
    ],
    starter='code = input("Code? ")\n# Your code here.',
    hints=[
        'The loop is `while code != "sesame":`',
        'Inside the loop, `print(code, "is wrong")`. Then ask again, as at the top.',
        "Print Open after the loop, at the left edge.",
    ],
)
def crack_the_lock():
    """A `while` loop can go on asking until it gets the answer that it wants. It must ask again
    inside the loop, or the answer would never change:

        answer = input("Ready? ")
        while answer != "yes":
            answer = input("Ready now? ")

    The code of this lock is `sesame`. After a wrong code such as `bolt`, print `bolt is wrong` and
    ask again. Print `Open` when the code is right.
    """
    code = input("Code? ")
    while code != "sesame":
        print(code, "is wrong")
        code = input("Code? ")
    print("Open")


@mistake(crack_the_lock, "The lock opens after two tries, right or wrong. Keep asking, with while.")
def if_for_while():
    code = input("Code? ")
    if code != "sesame":
        print(code, "is wrong")
        code = input("Code? ")
    print("Open")


@mistake(crack_the_lock, "Open is printed inside the loop. Move that line to the left edge.")
def inside_the_loop():
    code = input("Code? ")
    while code != "sesame":
        print(code, "is wrong")
        code = input("Code? ")
        print("Open")


@mistake(crack_the_lock, "That says the new code is wrong. Print first, and only then ask again.")
def asks_before_printing():
    code = input("Code? ")
    while code != "sesame":
        code = input("Code? ")
        print(code, "is wrong")
    print("Open")


def wins_when_it_should(printed, *commands, expected):
    """The story is the pupil's own, so only its ending is judged."""
    has_won, should_win = "you win" in printed.lower(), "You win" in expected
    if has_won and not should_win:
        return "It says `You win`, but the player has not opened the door with the key."
    if should_win and not has_won:
        return "The player has found the key and opened the door, so it should say `You win`."
    return True


@exercise(
    title="Your own adventure",
    program=True,
    teaches={"has_key = True": "A variable can be True or False, to remember a yes or a no."},
    cases=[
        commands.split()
        for commands in [
            "quit",
            "search open quit",
            "open quit",
            "search quit",
            "open open quit",
            "open search quit",
            "open search open quit",
            "search search open quit",
            "xyzzy open quit",
            "search xyzzy quit",
            "search xyzzy open quit",
            # With no quit, this shows that a win ends the game. It is the longest, so it is last.
            "open open search search open",
        ]
    ],
    accept=wins_when_it_should,
    starter="""
    print("You are in the robot factory.")
    print("Type search, open or quit.")
    has_key = False
    game_over = False
    while not game_over:
        command = input("What now? ").lower()
        if command == "quit":
            game_over = True
        elif command == "search":
            print("You find a key!")
            # Your code here.
    """,
    hints=[
        "When the key is found, remember it: `has_key = True`",
        'Add `elif command == "open":`, lined up with the other elif. Inside it, ask `if has_key:`',
        "With the key, print You win and set game_over to True. Or else say that it is locked.",
    ],
)
def own_adventure():
    """A variable can be `True` or `False`, with no quotes. That is how a game remembers what has
    happened. `if has_key:` then needs no `==`.

    Finish this adventure:

    - `search` finds the key.
    - `open`, with the key, prints `You win` and ends the game.
    - `open`, with no key, says that the door is locked, and the game goes on.

    Then make it yours! Change the story, and add commands such as `hide` or `dance`, each with an
    `elif`. But do not add another `input`.
    """
    print("You are in the robot factory.")
    print("Type search, open or quit.")
    has_key = False
    game_over = False
    while not game_over:
        command = input("What now? ").lower()
        if command == "quit":
            game_over = True
        elif command == "search":
            print("You find a key!")
            has_key = True
        elif command == "open":
            if has_key:
                print("You win")
                game_over = True
            else:
                print("The door is locked.")


@mistake(
    own_adventure,
    "The door opens for anyone. has_key must be False until the search, and the player must "
    "win only `if has_key:`",
)
def needs_no_key():
    print("You are in the robot factory.")
    print("Type search, open or quit.")
    game_over = False
    while not game_over:
        command = input("What now? ").lower()
        if command == "quit":
            game_over = True
        elif command == "search":
            print("You find a key!")
        elif command == "open":
            print("You win")
            game_over = True
