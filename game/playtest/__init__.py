"""Bots, simulation, tuning and reports. Needs no window."""
