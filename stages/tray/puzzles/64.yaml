# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Smile, vi: Nụ cười}
idea:
  en: Begin between the eyes, and never take more than three in a line.
  vi: Bắt đầu giữa hai mắt, và mỗi hàng chỉ lấy ba món.
board: |
  . C X C X C .
  C X P C P X C
  M M C M C M M
  X P C X C P X
  X C P M P C X
legend: {P: pho, M: banh_mi, C: ca_phe_trung, X: banh_xeo}
solution:
  - 1,3>2,3
  - 2,2>2,3
  - 2,5>3,5
  - 2,0>2,1
  - 3,1>4,1
  - 4,3>4,4
  - 3,2>4,2
  - 2,5>2,6
  - 4,4>4,5
