"""What the window's and the terminal's help pages both say, under the name of its picture."""

LESSONS = {
    "compass": "Go from room to room: type north, or just n. The compass shows the open ways.",
    "command": "Type what you would do: take the key, talk to the cat, ask him about the door.",
    "idea": "Not everything is suggested. Examine things, and try your own ideas.",
    "lock": "A lock opens by itself if you have its key. The map shows what is left to explore.",
    "fight": "Monsters strike back after each command that takes time. Wield and wear first.",
    "undo": "Type undo to take back a command, restart to begin again, or help for the verbs.",
}
OTHER_LANGUAGES = "A world in another language has its own words. The suggestions show them."
