# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  name: {en: Lantern Link, vi: Nối Đèn}
  tagline:
    en: String lanterns between twin tiles, and clear the board before time runs out.
    vi: Giăng dây đèn nối từng cặp giống nhau, dọn sạch bàn trước khi hết giờ.

  option_level: {en: Level, vi: Độ khó}
  level: {en: "{name} {rows}×{columns}", vi: "{name} {rows}×{columns}"}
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

  welcome: {en: Pick two tiles that are alike., vi: Hãy chọn hai ô giống nhau.}
  picked: {en: "Picked: {cell}", vi: "Đã chọn: {cell}"}
  linked:
    en: "{piece} linked for {points} points. Combo ×{combo}."
    vi: "Đã nối {piece}, được {points} điểm. Liên hoàn ×{combo}."
  unlike: {en: Not alike, vi: Không giống nhau}
  blocked: {en: No way through, vi: Không có đường nối}
  hinted: {en: "Try {first} and {second}.", vi: "Thử nối {first} với {second}."}
  thinking: {en: Looking for a good pair…, vi: Đang tìm cặp phù hợp…}
  no_hints: {en: No hints left, vi: Đã hết gợi ý}
  rearranged: {en: The tiles are rearranged., vi: Các ô đã được xếp lại.}
  stuck: {en: No pair connects. Rearranging!, vi: Hết cặp nối được. Xếp lại nào!}
  hurry: {en: "{seconds} seconds left", vi: "Còn {seconds} giây"}

  won: {en: All linked!, vi: Nối hết rồi!}
  timed_out: {en: Time's up!, vi: Hết giờ!}
  won_details:
    en: "{seconds} s left on the clock added {points} points.\nBest combo: ×{combo}."
    vi: "Còn dư {seconds} giây, được thưởng {points} điểm.\nLiên hoàn cao nhất: ×{combo}."
  relaxed_details:
    en: "Pairs linked: {pairs}.\nBest combo: ×{combo}."
    vi: "Đã nối {pairs} cặp.\nLiên hoàn cao nhất: ×{combo}."
  timed_out_details:
    en: "Pairs linked: {taken} of {pairs}.\nBest combo: ×{combo}."
    vi: "Đã nối {taken} trên {pairs} cặp.\nLiên hoàn cao nhất: ×{combo}."
