# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Armchair, vi: Ghế bành}
idea:
  en: Strip off the bánh mì in upright lines. The five gỏi cuốn sink last.
  vi: Gỡ bánh mì theo hàng dọc. Năm gỏi cuốn lún xuống sau cùng.
board: |
  . M G M .
  . G M G .
  M G M G M
  C M C M C
  M M P M M
  M P M P M
legend: {P: pho, M: banh_mi, C: ca_phe_trung, G: goi_cuon}
solution:
  - 2,0>2,1
  - 3,0>3,1
  - 2,3>2,4
  - 3,3>3,4
  - 4,2>5,2
