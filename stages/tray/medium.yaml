# yaml-language-server: $schema=../../assets/schemas/tray_level.json
version: 1
name: {en: Medium, vi: Mâm vừa}
rows: 6
columns: 6
kinds: 4
