"""The course and its marking. Start at `checker`.

A teacher's file becomes a `Lesson`, which is only data. The `checker` puts its cases to a
`student`, whose code is in a `runner`: in a `process` of its own, or here in a notebook.
"""
