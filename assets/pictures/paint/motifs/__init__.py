"""Things that several backdrops share. Each stands on its origin, with up towards negative y."""
