"""The classroom: writing and serving its site, and what its Python does in the browser."""
