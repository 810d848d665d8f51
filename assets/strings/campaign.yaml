# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  stage: {en: "Stage {number}", vi: "Màn {number}"}
  arena: {en: Training arena, vi: Sân tập}
  own: {en: Your own stage, vi: Màn tự tạo}
  replay: {en: Replay, vi: Xem lại}
  moves: {en: Moves, vi: Lượt đi}
  goals: {en: To serve, vi: Cần dọn}
  goal_lamp: {en: Lamps, vi: Đèn sàn}
  goal_wrap: {en: Wraps, vi: Lá chuối gói}
  goal_envelope: {en: Envelopes, vi: Bao lì xì}
  understood: {en: Got it, vi: Đã hiểu}
  shuffling: {en: Shuffling the board…, vi: Đang xáo lại bàn chơi…}
  skip:
    en: Spare moves go up! Press to skip
    vi: Lượt dư hóa pháo hoa! Nhấn để bỏ qua
  served: {en: All served!, vi: Đủ món rồi!}
  combination: {en: Combo!, vi: Kết hợp!}
  duo: {en: Feast!, vi: Đại tiệc!}
  cross: {en: Crossfire!, vi: Pháo chữ thập!}
  barrage: {en: Barrage!, vi: Pháo dàn!}
  big_bang: {en: Big bang!, vi: Pháo đại!}
  airlift: {en: Air drop!, vi: Thả pháo!}
  swarm: {en: Swarm!, vi: Cả đàn!}
  conversion: {en: Sticky magic!, vi: Xôi hóa phép!}
  full_board: {en: Grand feast!, vi: Đại yến!}
  cascade_3: {en: Tasty!, vi: Ngon!}
  cascade_4: {en: Delicious!, vi: Ngon quá!}
  cascade_6: {en: Superb!, vi: Tuyệt vời!}
  cascade_8: {en: Unbelievable!, vi: Hết sẩy!}
  no_match: {en: That swap makes no match., vi: Đổi như vậy không ghép được.}
  cleared: {en: "{count} cleared.", vi: "Đã dọn {count} ô."}
  cascaded: {en: "{count} cleared in {passes} waves.", vi: "Đã dọn {count} ô qua {passes} đợt."}
  fired: {en: "{piece} fired.", vi: "{piece} kích hoạt."}
  made: {en: "Made: {piece}.", vi: "Tạo được {piece}."}
  placed: {en: "Placed: {piece}.", vi: "Đã đặt {piece}."}
  estimating: {en: Working out the win rate…, vi: Đang tính tỉ lệ thắng…}
  estimate:
    en: "Greedy bot wins {rate}% ({low}–{high}%, {games} games)"
    vi: "Máy thắng {rate}% ({low}–{high}%, {games} ván)"
