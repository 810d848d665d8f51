# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Wedding Ring, vi: Nhẫn cưới}
idea:
  en: "Save the stone: all five phở go together, at the end."
  vi: "Giữ viên đá lại: cả năm tô phở cùng đi ở nước cuối."
board: |
  . . P . .
  . G X G .
  P X G X P
  X P X P X
legend: {P: pho, X: banh_xeo, G: goi_cuon}
solution:
  - 2,1>3,1
  - 2,4>3,4
  - 2,2>3,2
