"""The Robots screens: a view, a key table, and the pages around them."""
