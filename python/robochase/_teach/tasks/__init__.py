"""A lesson as the classroom has it: each exercise is a task, with a text of its own.

Here, "work" is a pupil's text for each task that they have begun, under its exercise's name.
"""
