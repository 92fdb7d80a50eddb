"""The course and its marking. Start at `checker.py`; docs/architecture.md has a map and recipes.

Lesson    Exercises and the text of their task. It is only data, so it can be packed in a file.
Exercise  One thing that a student writes. It is a function, a class, a program or a step.
Case      Arguments, code to run, typed lines or a board, with the result that is expected.
Program   The text of a student's file.
Section   A part of that file which is a whole program.
Task      An exercise as the classroom shows it: by itself, with a text of its own.
Sandbox   Where a student's code runs. It is given inputs, and never learns what was expected.
Outcome   What the sandbox saw when it ran the code on one case.
Trial     A case and its outcome, judged right or wrong.
Attempt   One student's work on one exercise, with its trials.
Failure   What is wrong, in words that are ready to show.
Finding   What diagnosis can prove about the cause of a failure.
Verdict   The marks and failures of one student in one lesson.

A "step" is one of the first steps of the course. The unit in which running code is measured, a
call or a turn of a loop, is a "tick".
"""
