"""What the window and the terminal share as hosts of the engine's session. None of it draws."""
