"""Mouse, keyboard and gamepad become the same intents."""
