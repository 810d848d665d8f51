"""The stall of 2048."""
