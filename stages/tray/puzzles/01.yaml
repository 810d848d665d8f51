# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: First Bite, vi: Miếng đầu tiên}
idea:
  en: Two swaps are enough. Line up the phở, and watch what falls.
  vi: Chỉ cần hai nước. Xếp phở thành hàng rồi xem món nào rơi xuống.
board: |
  . . M . .
  . R P M .
  P P R M R
legend: {P: pho, M: banh_mi, R: rau_muong}
solution:
  - 1,2>2,2
  - 2,3>2,4
