import sys
from pathlib import Path

if __name__ == "__main__":
    # `python -m` looks here first, where a student's random.py would stand in for Python's own.
    sys.path[:] = [folder for folder in sys.path if Path(folder) != Path.cwd()]
    from robochase._cli import main

    main(prog_name="robochase")
