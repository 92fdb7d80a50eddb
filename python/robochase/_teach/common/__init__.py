"""The plain types that every part of the marking shares."""
