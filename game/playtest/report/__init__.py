"""A playtest as tables, charts and an HTML page."""
