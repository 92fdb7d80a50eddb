"""What runs beside a student's code. It answers calls, and never learns what was expected.

This is not a security sandbox: the code can do whatever the user who runs it can.
"""
