"""The course: lessons, feedback on them, the grader and the tournament."""
