"""From a teacher's Python file to a `Lesson`."""
