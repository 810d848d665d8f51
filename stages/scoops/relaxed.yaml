# yaml-language-server: $schema=../../assets/schemas/scoops_level.json
# No clock. A set number of matches gives the round an end, and its records a meaning.
version: 1
name: {en: Relaxed, vi: Thư giãn}
rows: 10
columns: 5
matches: 50
flavours: {coconut: 1, mango: 1, pandan: 1, ube: 1, coffee: 1}
# From python -m tests.benchmarks.scoops_medals
medals: {bronze: 700, silver: 1800, gold: 2800}
