# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Hourglass, vi: Đồng hồ cát}
idea:
  en: Start at the waist, with a swap that clears eight.
  vi: Bắt đầu ở chỗ thắt, bằng một nước dọn tám món.
board: |
  P C X C P
  C P X P C
  X X P X X
  X P C P X
  P M X M P
  X X M X X
legend: {P: pho, M: banh_mi, C: ca_phe_trung, X: banh_xeo}
solution:
  - 1,2>2,2
  - 2,2>3,2
  - 3,0>3,1
  - 3,3>3,4
  - 4,2>5,2
