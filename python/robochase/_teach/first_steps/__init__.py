"""The course for beginners, whose exercises are whole programs that steer the player."""
