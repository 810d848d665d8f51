"""The `pho-logic` command: one module for each of its commands."""
