# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Cham Tower, vi: Tháp Chăm}
idea:
  en: Pull a brick from a low corner. Nine swaps, all in threes.
  vi: Rút một viên gạch ở góc dưới. Chín nước, toàn hàng ba.
board: |
  . . . M . . .
  . . R M R . .
  . . M G M . .
  M . G P G . M
  M G M G M G M
  C M C P C M C
  R R C P C R R
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, G: goi_cuon}
solution:
  - 5,0>5,1
  - 5,3>5,4
  - 5,3>5,4
  - 4,2>4,3
  - 5,2>6,2
  - 4,4>4,5
  - 5,4>6,4
  - 6,5>6,6
  - 6,2>6,3
