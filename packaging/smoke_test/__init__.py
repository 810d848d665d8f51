"""The parts of the smoke test."""
