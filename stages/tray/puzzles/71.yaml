# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Brocade, vi: Thổ cẩm}
idea:
  en: Unpick it from the hem, and leave a thread for five bánh xèo.
  vi: Tháo chỉ từ mép dưới, chừa một đường cho năm bánh xèo.
board: |
  R G M R M G R
  M R G X G R M
  M M R G R M M
  X R X G X R X
  R M M R M M R
legend: {M: banh_mi, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 4,2>4,3
  - 3,1>4,1
  - 3,4>4,4
  - 2,5>3,5
  - 4,0>4,1
  - 4,5>4,6
  - 3,3>4,3
  - 3,1>4,1
  - 3,1>4,1
  - 4,3>4,4
