# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Lũng Cú Flag Tower, vi: Cột Cờ Lũng Cú}
difficulty: medium
moves: 18
stars: [5, 10]
grand_combos: true
goals:
  banh_mi: 35
  banh_xeo: 35
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . . . o o o o o
  . . . . o o K o o
  . . . . o o o o o
  . . . . F . . . .
  . . . o V o . . .
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
legend:
  V: column_popper
  K: sticky_rice
  F: firecracker
lesson:
  - text:
      en: The flag tower! Use all that you have learnt. The more moves you have left, the more stars you win.
      vi: Đến cột cờ rồi! Hãy dùng mọi điều đã học. Càng dư nhiều lượt, bạn càng được nhiều sao.
notes: >-
  The flag on its tower, with a pair in the pole to open the hill and a Sticky Rice for its star.
