"""The window, shaders, textures and their caches."""
