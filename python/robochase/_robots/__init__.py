"""What the terminal and the window do alike when they play Robots."""
