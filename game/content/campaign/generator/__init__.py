"""The files that the stage generator composes from: assets/tuning/generator*.yaml."""
