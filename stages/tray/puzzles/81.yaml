# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Phoenix, vi: Phượng hoàng}
idea:
  en: Its three bánh mì burn first. It rises on three lines of four.
  vi: Ba ổ bánh mì cháy trước. Phượng bay lên nhờ ba hàng bốn.
board: |
  . . . G . . .
  X . . X . . X
  X G . X . G X
  G X G M G X G
  G P M P M P G
  X G G X G G X
legend: {P: pho, M: banh_mi, X: banh_xeo, G: goi_cuon}
solution:
  - 3,3>4,3
  - 4,0>5,0
  - 4,3>5,3
  - 4,5>5,5
  - 4,0>4,1
  - 5,1>5,2
  - 5,4>5,5
  - 4,5>4,6
