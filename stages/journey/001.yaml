# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Kilometre Zero, vi: Cột Mốc Số Không}
difficulty: easy
moves: 15
stars: [8, 11]
grand_combos: true
goals:
  pho: 18
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . C G P X .
  G P P M G G
  C C X P X X
  C P P M G G
  P P C G P M
  M X X P P G
  M X C M C P
legend:
  M: banh_mi
  X: banh_xeo
  C: ca_phe_trung
  G: goi_cuon
  P: pho
refill: [banh_xeo, goi_cuon, pho, ca_phe_trung, banh_mi, ca_phe_trung]
lesson:
  - text:
      en: Welcome to Hà Giang! Move this bowl of phở down, to line up three in a row.
      vi: Chào mừng bạn đến Hà Giang! Đưa tô phở này xuống để xếp ba tô thành một hàng.
    move: "2,3>3,3"
  - text:
      en: Three bowls served! Columns count too. Slide this bowl to the left.
      vi: Đã dọn ba tô! Xếp theo cột cũng được. Hãy đưa tô này sang trái.
    move: "6,5>6,4"
  - text:
      en: The order shows how much phở is still wanted. Serve it all before your moves run out!
      vi: Phiếu gọi món cho biết còn thiếu mấy tô phở. Hãy dọn đủ trước khi hết lượt nhé!
notes: >-
  A plain milestone, on which the first two matches are shown.
