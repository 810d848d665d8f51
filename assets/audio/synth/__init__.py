"""Synthesises every sound of the game. Run `python -m assets.audio.synth [NAME...]`."""
