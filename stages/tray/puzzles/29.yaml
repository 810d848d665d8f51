# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Sailing Junk, vi: Thuyền buồm}
idea:
  en: Lower the sail, then lay five bánh mì along the deck.
  vi: Hạ buồm xuống, rồi xếp năm ổ bánh mì dọc boong thuyền.
board: |
  . . G . . .
  . . M G . .
  . . G M G .
  C . G G M M
  C M M C M M
  P C P P C C
legend: {P: pho, M: banh_mi, C: ca_phe_trung, G: goi_cuon}
solution:
  - 0,2>1,2
  - 3,2>3,3
  - 3,3>4,3
  - 5,0>5,1
