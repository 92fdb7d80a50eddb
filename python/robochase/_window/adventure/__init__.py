"""Adventure in the window: its panels, and the screen that joins them."""
