# yaml-language-server: $schema=../../assets/schemas/tray_level.json
version: 1
name: {en: Feast, vi: Mâm cỗ}
rows: 9
columns: 8
kinds: 6
