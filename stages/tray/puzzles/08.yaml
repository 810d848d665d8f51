# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Long Table, vi: Bàn dài}
idea:
  en: Seven of each. One swap makes two lines of four.
  vi: Mỗi món có bảy. Có một nước tạo ra hai hàng bốn.
board: |
  R R M R M R R
  M M R M R M M
legend: {M: banh_mi, R: rau_muong}
solution:
  - 0,2>1,2
  - 0,4>1,4
