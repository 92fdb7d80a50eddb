"""The bundled lessons, packed, and the pictures and checks that their files declare as hooks.

There is no model answer here, but there are expected values, so the sandbox hides this folder.
"""
