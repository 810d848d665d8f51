# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Snail, vi: Ốc sên}
idea:
  en: "No hurry: the five bánh mì wait for the very last swap."
  vi: "Cứ từ từ: năm ổ bánh mì chờ đến nước cuối cùng."
board: |
  . G M . . R
  G M G G . R
  M G M M X X
  G R R X R R
legend: {M: banh_mi, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 2,3>3,3
  - 3,3>3,4
  - 3,2>3,3
  - 2,2>3,2
