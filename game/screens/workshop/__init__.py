"""The stage editor, the list of packs, and the screen that arranges a pack."""
