import os
import sys

if __name__ == "__main__":
    # `python -m` looks here first, where a student's random.py would stand in for Python's own.
    here = os.getcwd()  # noqa: PTH109 (pathlib is one of the modules at risk)
    sys.path[:] = [folder for folder in sys.path if folder != here]
    from robochase._cli import main

    main(prog_name="robochase")
