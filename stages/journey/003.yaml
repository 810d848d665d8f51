# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Buckwheat Flower, vi: Hoa Tam Giác Mạch}
difficulty: easy
moves: 15
stars: [7, 10]
grand_combos: true
goals:
  rau_muong: 18
  ca_phe_trung: 18
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . M M . . R G .
  C C G C P M C C
  P R G R M P C M
  . G M M C G P .
  . C R R P R R .
  C C R M R G G C
  R M P C P P R G
  . R R . . D M .
legend:
  M: banh_mi
  C: ca_phe_trung
  G: goi_cuon
  P: pho
  R: rau_muong
  D: dragon_fly
refill: [goi_cuon, banh_mi, pho, ca_phe_trung, rau_muong, pho, goi_cuon, rau_muong]
lesson:
  - text:
      en: A square of four is a match too. Slide this rau muống into the corner.
      vi: Bốn món xếp thành hình vuông cũng được. Hãy kéo rau muống vào góc còn thiếu.
    move: "5,4>5,3"
  - text:
      en: "A Dragon Fly! Swap it with the egg coffee: it takes that cup, and flies off for another."
      vi: "Chuồn chuồn đây! Đổi nó với cà phê trứng: nó lấy ly đó rồi bay đi lấy thêm một ly nữa."
    move: "5,3>6,3"
  - text:
      en: Here is another. Tap it, and it fetches one of the dish that you need most.
      vi: Còn một con nữa này. Chạm vào, nó sẽ bay đi lấy món bạn đang thiếu nhiều nhất.
    move: "7,5"
  - text:
      en: Dragon Flies reach what no match can. Look out for squares!
      vi: Chuồn chuồn bay tới được cả những ô khó ghép. Nhớ để ý các hình vuông nhé!
notes: >-
  Dragon Flies over a flower: make one from a square, swap it, and tap another.
