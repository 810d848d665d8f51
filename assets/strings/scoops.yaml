# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  name: {en: Scoop Rush, vi: Xe Kem}
  tagline: {en: Chain the scoops before time runs out., vi: Nối các viên kem trước khi hết giờ.}
  option_level: {en: Round, vi: Kiểu ván}

  scoop_coconut: {en: Coconut, vi: Kem dừa}
  scoop_mango: {en: Mango, vi: Kem xoài}
  scoop_pandan: {en: Pandan, vi: Kem lá dứa}
  scoop_ube: {en: Ube, vi: Kem khoai mỡ}
  scoop_coffee: {en: Coffee, vi: Kem cà phê}
  gift_line: {en: Line Clear, vi: Quét hàng}
  gift_bomb: {en: Bomb, vi: Bom}
  gift_column: {en: Column Clear, vi: Quét cột}
  gift_cross: {en: Cross Clear, vi: Chữ thập}
  gift_tnt: {en: TNT, vi: TNT}
  gift_full: {en: Full Clear, vi: Quét sạch}

  time: {en: Time, vi: Thời gian}
  hurry: {en: Hurry!, vi: Nhanh lên!}
  matches_left: {en: Matches left, vi: Lượt còn lại}
  and_matches: {en: "Matches left: {count}", vi: "Còn {count} lượt"}
  points: {en: Points, vi: Điểm}
  best: {en: "Best: {score}", vi: "Kỷ lục: {score}"}
  streak: {en: Streak, vi: Liên hoàn}
  streak_advice: {en: "Match again within {seconds} s", vi: "Nối tiếp trong {seconds} giây"}
  bar: {en: Next gift, vi: Quà kế tiếp}
  gift_slot: {en: Gift Slot, vi: Ô quà}
  place: {en: Place it!, vi: Đặt quà!}
  slot_empty: {en: Fill the bar to earn a gift., vi: Làm đầy thanh điểm để nhận quà.}
  buy_slot: {en: Buy Slot, vi: Ô mua}
  not_for_sale: {en: Nothing is for sale, vi: Ở đây không bán gì cả}
  gold: {en: Gold!, vi: Vàng!}

  lesson_drag:
    en: "Drag through {count} scoops of one flavour, and let go. Or pick each, and the last again."
    vi: "Kéo qua {count} viên kem cùng vị rồi thả ra. Hoặc chọn từng viên, rồi chọn lại viên cuối."
  lesson_diagonal:
    en: A chain can run diagonally too. Try this one! The clock is waiting for you.
    vi: Nối chéo cũng được đấy. Thử chuỗi này xem! Đồng hồ đang chờ bạn.
  lesson_long:
    en: "A chain of {count} or more leaves a gift. The longer the chain, the bigger the gift."
    vi: "Chuỗi từ {count} viên sẽ để lại một món quà. Chuỗi càng dài, quà càng lớn."
  lesson_gift:
    en: Press the gift to fire it. Then the clock runs, and quick matches multiply your points!
    vi: Bấm vào quà để dùng. Sau đó đồng hồ sẽ chạy, nối càng nhanh càng được nhân điểm!

  # What a gift clears
  clears: {en: "Clears {area}.", vi: "Dọn {area}."}
  row: {en: its row, vi: một hàng}
  rows: {en: "{count} rows", vi: "{count} hàng"}
  column: {en: its column, vi: một cột}
  columns: {en: "{count} columns", vi: "{count} cột"}
  square: {en: "a {count}×{count} square", vi: "vùng {count}×{count}"}
  diagonals: {en: the diagonals, vi: hai đường chéo}
  whole_board: {en: the whole board, vi: cả bàn}
  then: {en: "{first}, then {second}", vi: "{first}, rồi {second}"}

  # Captions
  chain: {en: "{flavour}: a chain of {count}.", vi: "{flavour}: chuỗi {count} viên."}
  chain_with_gift:
    en: "{flavour}: a chain of {count}, for a {gift}."
    vi: "{flavour}: chuỗi {count} viên, được quà {gift}."
  will_clear: {en: "This clears {count} scoops.", vi: "Sẽ dọn {count} viên kem."}
  too_short: {en: "A chain needs {count} scoops.", vi: "Cần nối ít nhất {count} viên."}
  fired: {en: "{gifts}!", vi: "{gifts}!"}
  scored: {en: "{count} scoops × {multiplier} = {points} points.", vi: "{count} viên × {multiplier} = {points} điểm."}
  made: {en: "You made a {gift}.", vi: "Bạn nhận được {gift}."}
  awarded: {en: "A {gift} is in the Gift Slot.", vi: "{gift} đã vào ô quà."}
  shuffling: {en: No chain left. Shuffling…, vi: Hết chuỗi để nối. Đang xáo lại…}

  # Combinations, from the smallest
  tier_1: {en: Sweet!, vi: Ngọt quá!}
  tier_2: {en: Sundae!, vi: Đã quá!}
  tier_3: {en: Frosty!, vi: Mát lạnh!}
  tier_4: {en: Blizzard!, vi: Bão kem!}
  tier_5: {en: Avalanche!, vi: Đại tiệc!}

  # The customer takes each mood's lines in turn. Add as many as you like.
  greeting: {en: "Join {count} or more of one flavour!", vi: "Nối từ {count} viên cùng vị nhé!"}
  idle_1: {en: It's melting…, vi: Kem chảy mất thôi…}
  idle_2: {en: Diagonals count too!, vi: Nối chéo cũng được đó!}
  idle_3: {en: Any flavour will do!, vi: Vị nào cũng được mà!}
  happy_1: {en: Yum!, vi: Ngon!}
  happy_2: {en: Thank you!, vi: Cảm ơn nha!}
  happy_3: {en: One more!, vi: Thêm nữa đi!}
  delighted_1: {en: So creamy!, vi: Béo ngậy luôn!}
  delighted_2: {en: My favourite!, vi: Đúng vị mình thích!}
  delighted_3: {en: What a scoop!, vi: Khéo tay ghê!}
  ecstatic_1: {en: Best cart in town!, vi: Xe kem ngon nhất phố!}
  ecstatic_2: {en: Wow!, vi: "Trời ơi, đã quá!"}
  ecstatic_3: {en: Don't stop!, vi: Đừng dừng lại!}
  ecstatic_4: {en: Brain freeze!, vi: Lạnh buốt óc luôn!}
  thanks: {en: See you tomorrow!, vi: Mai mình lại ghé nha!}

  time_up: {en: Time's up!, vi: Hết giờ!}
  sold_out: {en: Sold out!, vi: Hết kem!}
  final_blast: {en: Final blast!, vi: Cú nổ cuối!}
  round_over: {en: Well served!, vi: Bán đắt hàng!}
  record: {en: A new best!, vi: Kỷ lục mới!}
  points_scored: {en: "{score} points", vi: "{score} điểm"}
  figures:
    en: "Matches: {matches} · Longest chain: {chain} · Streak: ×{multiplier}"
    vi: "{matches} lượt · Chuỗi dài nhất: {chain} · Liên hoàn: ×{multiplier}"
