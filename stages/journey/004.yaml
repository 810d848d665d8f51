# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Stone Plateau, vi: Cao Nguyên Đá}
difficulty: easy
moves: 16
stars: [4, 7]
grand_combos: true
goals:
  banh_xeo: 22
  pho: 22
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . R . . . M . .
  R P X . C M M .
  P P M P X C R X
  M C X R C R P M
  P R X X M M P X
  C X R X X P X P
  R M C P R R P R
  M R M C X C M C
legend:
  M: banh_mi
  X: banh_xeo
  C: ca_phe_trung
  P: pho
  R: rau_muong
refill: [banh_mi, pho, banh_mi, pho, pho, banh_xeo, banh_mi, rau_muong, banh_mi, ca_phe_trung, banh_xeo, pho,
  rau_muong, ca_phe_trung, banh_mi, pho, banh_mi, ca_phe_trung, banh_xeo, banh_mi, ca_phe_trung, rau_muong,
  ca_phe_trung, rau_muong, banh_mi, pho]
lesson:
  - text:
      en: Five dishes in the shape of an L make a Firecracker. Slide this bánh xèo into the corner.
      vi: Năm món xếp thành chữ L sẽ tạo ra Pháo đùng. Hãy đưa bánh xèo vào góc.
    move: "5,1>5,2"
  - text:
      en: Swap the Firecracker, and it blasts everything round the place where it lands.
      vi: Đổi chỗ Pháo đùng, nó sẽ nổ tung mọi ô quanh nơi nó đến.
    move: "5,2>5,3"
  - text:
      en: A T works too. Move this bowl up.
      vi: Chữ T cũng được. Hãy đưa tô phở này lên.
    move: "6,6>5,6"
  - text:
      en: This time, tap it to set it off right there.
      vi: Lần này, hãy chạm để pháo nổ ngay tại chỗ.
    move: "5,6"
  - text:
      en: Boom! Aim your Firecrackers at the dishes on the order.
      vi: Đùng! Hãy nhắm Pháo đùng vào những món khách gọi.
notes: >-
  Jagged rocks to blast: an L and a T each make a Firecracker.
