# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Paper Boat, vi: Thuyền giấy}
idea:
  en: Eight bánh xèo are three and five. The five sail last.
  vi: Tám bánh xèo là ba cộng năm. Hàng năm ra khơi sau cùng.
board: |
  . . . X . . .
  P . G X G . P
  P G X G X G P
  X P X G X P X
legend: {P: pho, X: banh_xeo, G: goi_cuon}
solution:
  - 1,2>2,2
  - 3,0>3,1
  - 3,5>3,6
  - 2,3>3,3
