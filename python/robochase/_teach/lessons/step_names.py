"""Steps were once stored by their numbers. This finds the step that such a number meant."""

# The numbering that stored work has. It never changes, wherever these steps now stand.
NUMBERED_STEPS = {
    "step1": "first-command",
    "step2": "one-after-another",
    "step3": "round-the-corners",
    "step4": "mend-the-bugs",
    "step5": "a-robot",
    "step6": "arguments",
    "step7": "three-boards",
    "step8": "for-loop",
    "step9": "stairs",
    "step10": "after-the-loop",
    "step11": "two-loops",
    "step12": "only-if",
    "step13": "or-else",
    "step14": "if-in-a-loop",
    "step15": "while-loop",
    "step16": "three-choices",
    "step17": "remember-it",
    "step18": "count-your-steps",
    "step19": "own-command",
    "step20": "parameters",
    "step21": "return-a-value",
    "step22": "follow-a-list",
    "step23": "build-a-list",
    "step24": "ask-a-list",
    "step25": "first-bot",
    "step26": "think-like-a-robot",
}


def permanent_name(name: str) -> str:
    """Turn a stored name such as "step8" into "for-loop". Any other name stays as it is."""
    return NUMBERED_STEPS.get(name, name)
