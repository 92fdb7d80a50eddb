"""What the terminal, the window and the authors' commands do alike with Adventure."""
