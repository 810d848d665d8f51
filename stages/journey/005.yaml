# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Đồng Văn Market, vi: Chợ Phiên Đồng Văn}
difficulty: easy
moves: 15
stars: [7, 10]
grand_combos: true
goals:
  pho: 25
  goi_cuon: 20
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  G R . . . . . G P
  G P R G X C P R R
  P P R P C P P R C
  P C G P G R X C P
  X X G G R G G C G
  . X X R P G P X .
  . C C X C C R G .
  . . P G P X K . .
legend:
  X: banh_xeo
  C: ca_phe_trung
  G: goi_cuon
  P: pho
  R: rau_muong
  K: sticky_rice
refill: [pho, banh_xeo, goi_cuon, ca_phe_trung, ca_phe_trung, banh_xeo, ca_phe_trung, pho, banh_xeo, goi_cuon,
  rau_muong, goi_cuon, pho, ca_phe_trung, pho, banh_xeo, goi_cuon, pho, goi_cuon, pho, banh_xeo, ca_phe_trung,
  rau_muong, pho, rau_muong, ca_phe_trung, pho, goi_cuon, banh_xeo, rau_muong, goi_cuon, rau_muong, banh_xeo,
  goi_cuon, banh_xeo, rau_muong]
lesson:
  - text:
      en: Five in a line make the best special of all. Move this gỏi cuốn down.
      vi: Năm món thẳng hàng sẽ tạo ra vật phẩm mạnh nhất. Hãy đưa gỏi cuốn này xuống.
    move: "3,4>4,4"
  - text:
      en: Sticky Rice! Swap it with the phở to serve every bowl on the board.
      vi: Xôi ngũ sắc đây! Đổi nó với tô phở để dọn hết phở trên bàn.
    move: "4,4>5,4"
  - text:
      en: "Tap this one, and it chooses for you: the dish that you need most."
      vi: Chạm vào đĩa xôi này, nó sẽ tự chọn món bạn đang thiếu nhiều nhất.
    move: "7,6"
  - text:
      en: Now you know all five specials. Finish the order!
      vi: Vậy là bạn đã biết cả năm vật phẩm. Dọn nốt các món thôi!
notes: >-
  A market basket of Sticky Rice: make one from five, swap it, and tap another.
