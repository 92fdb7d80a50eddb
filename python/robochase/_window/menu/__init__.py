"""The one renderer of menus."""
