"""YAML to checked models, with the line of each fault, and back."""
