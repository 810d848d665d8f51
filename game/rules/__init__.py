"""The rules of play: plain, seeded Python with no Panda3D, files or clock."""
