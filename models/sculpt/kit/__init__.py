"""Sculpt with signed distances, paint with functions, and bake the result to glTF.

X points right, Y up and Z at the viewer. A model is sculpted about 2 units wide, and scaled when it is built.
"""
