# yaml-language-server: $schema=../../assets/schemas/tray_level.json
version: 1
name: {en: Small, vi: Mâm nhỏ}
rows: 5
columns: 5
kinds: 4
ways: 6   # gentle: deals are built to forgive, and each has at least this many solutions
