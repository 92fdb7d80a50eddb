"""A student's code in a process of its own, so that its accidents harm nothing else.

This is not a security sandbox: the code can do whatever the user who runs it can.
"""
