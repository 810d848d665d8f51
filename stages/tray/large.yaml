# yaml-language-server: $schema=../../assets/schemas/tray_level.json
version: 1
name: {en: Large, vi: Mâm lớn}
rows: 8
columns: 7
kinds: 5
