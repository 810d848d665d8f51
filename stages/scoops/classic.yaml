# yaml-language-server: $schema=../../assets/schemas/scoops_level.json
version: 1
name: {en: Two minutes, vi: Hai phút}
rows: 10
columns: 5
seconds: 120
flavours: {coconut: 1, mango: 1, pandan: 1, ube: 1, coffee: 1}
# From python -m tests.benchmarks.scoops_medals
medals: {bronze: 500, silver: 1750, gold: 3750}
