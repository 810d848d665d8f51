"""The backdrops, one to a module. Each lays itself out for a wide or a tall screen."""
