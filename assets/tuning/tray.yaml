# yaml-language-server: $schema=../schemas/tray.json
# Clear the Tray. Its levels are in stages/tray.
version: 1

# What a deal pays in all, by the tiles left at the end. A better result on it later pays the difference.
rewards:
  - {fewer_than: 10, coins: 1}
  - {fewer_than: 5, coins: 2}
  - {fewer_than: 1, coins: 3}
spare_price: 2
puzzle_coins: 1   # once for each puzzle, and only for an empty tray

# A level with four kinds uses the first four.
foods: [pho, banh_mi, rau_muong, ca_phe_trung, banh_xeo, goi_cuon]
deal_digits: 6

# How many moves a hint may try: from this position, and then from each earlier one.
hint_effort: 60000
look_back_effort: 8000
# And `check` or `deal`, on a puzzle that has no solution written.
check_effort: 120000

# Seconds
rewind: 0.24
coin_gap: 0.22
before_result: 0.55
