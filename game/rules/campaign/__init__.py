"""The campaign's match-3."""
