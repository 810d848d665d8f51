# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  name: {en: Lantern Link, vi: Nối Đèn}
  tagline:
    en: Link twin tiles with a string of lanterns that turns at most twice, and clear the board in time.
    vi: Nối từng cặp giống nhau bằng dây đèn rẽ tối đa hai lần, dọn sạch bàn trước khi hết giờ.

  option_level: {en: Level, vi: Màn}
  level: {en: "{name} {rows}×{columns}", vi: "{name} {rows}×{columns}"}
  book_pictures: {en: Night Market Pictures, vi: Tranh chợ đêm}
  option_tiles: {en: Tiles, vi: Các ô}
  stay: {en: Stay, vi: Đứng yên}
  fall: {en: Fall, vi: Rơi xuống}
  option_clock: {en: Clock, vi: Đồng hồ}
  standard: {en: Standard, vi: Cộng giờ}
  strict: {en: Strict, vi: Nghiêm ngặt}
  relaxed: {en: Relaxed, vi: Thong thả}
  rules: {en: "{tiles}\n{clock}", vi: "{tiles}\n{clock}"}
  rule_stay: {en: Tiles stay, vi: Ô đứng yên}
  rule_fall: {en: Tiles fall, vi: Ô rơi xuống}
  rule_slide: {en: Tiles slide right, vi: Ô trượt sang phải}
  rule_standard: {en: Pairs add time, vi: Có cộng giờ}
  rule_strict: {en: Strict clock, vi: Không cộng giờ}
  rule_relaxed: {en: No clock, vi: Không tính giờ}

  pairs: {en: Pairs left, vi: Cặp còn lại}
  combo: {en: Combo, vi: Liên hoàn}
  times: {en: "×{combo}", vi: "×{combo}"}
  rearrange: {en: Rearrange, vi: Xếp lại}
  mute: {en: Turn the sound off, vi: Tắt âm thanh}
  unmute: {en: Turn the sound on, vi: Bật âm thanh}
  points: {en: "+{points}", vi: "+{points}"}
  time_added: {en: "+{seconds} s", vi: "+{seconds} giây"}
  decimal_mark: {en: ".", vi: ","}

  dragon_fruit: {en: Dragon fruit, vi: Thanh long}
  mangosteen: {en: Mangosteen, vi: Măng cụt}
  star_fruit: {en: Star fruit, vi: Khế}
  watermelon: {en: Watermelon, vi: Dưa hấu}
  lantern: {en: Lantern, vi: Đèn lồng}
  lucky_cat: {en: Lucky cat, vi: Mèo thần tài}
  wrap_parcel: {en: Bánh chưng, vi: Bánh chưng}
  coin: {en: Coin, vi: Đồng xu}
  envelope: {en: Red envelope, vi: Bao lì xì}
  lotus: {en: Lotus, vi: Hoa sen}
  tea_set: {en: Teapot, vi: Ấm trà}
  dragon: {en: Dragon, vi: Rồng}
  gap: {en: Empty, vi: Ô trống}

  bronze_goal: {en: Clear the board, vi: Dọn sạch bàn}
  silver_goal: {en: "Clear it in {time}", vi: "Dọn xong trong {time}"}
  gold_goal: {en: "In {time}, with no hint or Rearrange", vi: "Trong {time}, không gợi ý hay xếp lại"}

  lesson_pair:
    en: Pick these two twins. With nothing between them, they link.
    vi: Chọn hai ô giống nhau này. Không có gì chắn giữa là nối được.
  lesson_outside:
    en: The string may leave the board and run round the outside. Link these two.
    vi: Dây đèn được vòng ra ngoài bàn. Hãy nối hai ô này.
  lesson_turns:
    en: It may turn twice at most, and only through empty cells. Link these two.
    vi: Dây chỉ đi qua ô trống và rẽ tối đa hai lần. Hãy nối hai ô này.
  lesson_blocked:
    en: The crossed twins cannot link in two turns, so they must wait. Find a pair that can.
    vi: Hai ô bị gạch phải chờ, vì rẽ hai lần không tới được. Hãy tìm cặp khác.
  lesson_goal:
    en: Now clear the board! Quick pairs build a combo, and a quick win earns gold.
    vi: Giờ hãy dọn sạch bàn! Nối nhanh để có liên hoàn và huy chương vàng.

  welcome: {en: Pick two tiles that are alike., vi: Hãy chọn hai ô giống nhau.}
  picked: {en: "Picked: {cell}", vi: "Đã chọn: {cell}"}
  linked:
    en: "{piece} linked for {points} points. Combo ×{combo}."
    vi: "Đã nối {piece}, được {points} điểm. Liên hoàn ×{combo}."
  unlike: {en: Not alike, vi: Không giống nhau}
  blocked: {en: No way in two turns, vi: Rẽ hai lần không tới được}
  hinted: {en: "Try {first} and {second}.", vi: "Thử nối {first} với {second}."}
  thinking: {en: Looking for a good pair…, vi: Đang tìm cặp phù hợp…}
  no_hints: {en: No hints left, vi: Đã hết gợi ý}
  rearranged: {en: The tiles are rearranged., vi: Các ô đã được xếp lại.}
  stuck: {en: No pair connects. Rearranging!, vi: Hết cặp nối được. Xếp lại nào!}
  hurry: {en: "{seconds} seconds left", vi: "Còn {seconds} giây"}

  won: {en: All linked!, vi: Nối hết rồi!}
  timed_out: {en: Time's up!, vi: Hết giờ!}
  won_details:
    en: "Cleared in {time}. Best combo: ×{combo}.\n{seconds} s left on the clock added {points} points."
    vi: "Dọn xong trong {time}. Liên hoàn cao nhất: ×{combo}.\nCòn dư {seconds} giây, được thưởng {points} điểm."
  relaxed_details:
    en: "{pairs} pairs linked in {time}.\nBest combo: ×{combo}."
    vi: "Đã nối {pairs} cặp trong {time}.\nLiên hoàn cao nhất: ×{combo}."
  timed_out_details:
    en: "Pairs linked: {taken} of {pairs}.\nBest combo: ×{combo}."
    vi: "Đã nối {taken} trên {pairs} cặp.\nLiên hoàn cao nhất: ×{combo}."
