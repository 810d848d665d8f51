# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Pineapple, vi: Quả dứa}
idea:
  en: Eat from the top. The five bánh xèo are the last slice.
  vi: Ăn từ trên xuống. Năm chiếc bánh xèo là lát cuối.
board: |
  R . R . R
  R R P R R
  M P M P M
  M M X M M
  R M R M R
  X X M X X
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo}
solution:
  - 2,1>3,1
  - 3,0>4,0
  - 2,1>3,1
  - 4,2>5,2
  - 4,3>4,4
  - 4,2>5,2
