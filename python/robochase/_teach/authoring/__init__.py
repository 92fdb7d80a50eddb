"""From a teacher's file to a `Lesson`. It marks the model answers, so it lies above the marking."""
