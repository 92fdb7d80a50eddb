"""Running a student's file so that its accidents harm nothing else.

This is not a security sandbox: the file can do whatever the user who runs it can.

`submission` is the way in. With `worker` and `meter` it runs in the grader's process, while
`child`, `watchdog`, `examiner` and `quick_pygame` run in the student's.
"""
