# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Twin Mountains, vi: Núi Đôi}
difficulty: easy
moves: 16
stars: [6, 10]
grand_combos: true
goals:
  banh_xeo: 26
  rau_muong: 26
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . M . . . R . .
  . P X G . G P P .
  M M R G P M G P X
  R R M M G R X X G
  M F F X G G H F X
  X X G X M R G P M
  R R M P P R G R P
  X G R R G G M X P
legend:
  M: banh_mi
  X: banh_xeo
  G: goi_cuon
  P: pho
  R: rau_muong
  H: row_popper
  F: firecracker
refill: [rau_muong, banh_mi, pho, banh_xeo, rau_muong, banh_mi, banh_xeo, pho, rau_muong, banh_mi, rau_muong,
  banh_mi, goi_cuon, rau_muong, pho, banh_mi, rau_muong, banh_mi, banh_xeo, goi_cuon, banh_mi, rau_muong, pho,
  rau_muong, banh_mi]
lesson:
  - text:
      en: Swap two Firecrackers for one great blast, five cells wide.
      vi: Đổi chỗ hai Pháo đùng để có một tiếng nổ lớn, rộng tới năm ô.
    move: "4,1>4,2"
  - text:
      en: A Firecracker with a Popper clears three rows and three columns. Try it!
      vi: Pháo đùng đi với Pháo giấy sẽ dọn ba hàng và ba cột. Thử xem nào!
    move: "4,7>4,6"
  - text:
      en: A pair goes off where your swap ends. Can you make one of your own?
      vi: Cặp pháo nổ ở ô bạn đổi tới. Bạn thử tự tạo một cặp nhé?
notes: >-
  A pair under each peak: two Firecrackers, then a Firecracker with a Popper.
