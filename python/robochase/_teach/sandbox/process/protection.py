"""Telling the teacher which protection is in force. docs/grading.md has the whole account."""

from robochase._core import landlock_version

# Landlock learnt to block TCP in this version.
FIRST_WITH_NETWORK = 4


def describe_protection() -> str:
    version = landlock_version()
    if not version:
        return (
            "Students' code runs in a sandbox: Python's audit hook keeps it from your files, "
            "other programs and the network. This system has no Landlock, so that does not cover "
            "compiled code, or a determined attack. Grade code that you distrust in a container."
        )
    guarded = "your files, other programs and the network"
    if version < FIRST_WITH_NETWORK:
        guarded = "your files and other programs, and the hook alone from the network"
    return (
        f"Students' code runs in a sandbox: Python's audit hook and Landlock {version} keep it "
        f"from {guarded}. They do not hide whether a file exists, or stop it from filling the disk."
    )
