# yaml-language-server: $schema=../../assets/schemas/2048_level.json
version: 1
name: {en: Classic 4×4, vi: Cổ điển 4×4}
order: 1
size: 4
goal: 2048
starting_tiles: 2
spawns: {2: 90, 4: 10}
medals: {bronze: 512, silver: 1024, gold: 2048}
