# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: Scoop Rush, vi: Xe Kem}
  basics: {en: How to play, vi: Cách chơi}
  chain: {en: Trace a chain, vi: Nối thành chuỗi}
  chain_text:
    en: Drag through {shortest} or more scoops of one flavour, diagonals too, and let go. Move back to drop the last one. Or click them one by one, and click the last again.
    vi: Kéo qua từ {shortest} viên kem cùng vị, kể cả theo đường chéo, rồi thả ra. Kéo lùi để bỏ viên cuối. Bạn cũng có thể bấm từng viên, rồi bấm lại viên cuối.
  matrix: {en: The 21 combinations, vi: 21 cách kết hợp}
  matrix_text:
    en: "Long chains leave gifts, and two gifts make something bigger. Click here, or press {key_confirm} ({pad_confirm} on a gamepad), to watch any pair."
    vi: "Chuỗi dài để lại quà, và hai món quà ghép lại còn mạnh hơn. Bấm vào đây, hoặc nhấn {key_confirm} ({pad_confirm} trên tay cầm), để xem từng cặp."
  matrix_legend: {en: Pick a pair. Its number is how many scoops it clears., vi: Chọn một cặp. Con số là số viên kem được dọn.}
  try: {en: Try them, vi: Xem thử}
  round: {en: The round, vi: Ván chơi}
  round_text:
    en: You have {seconds} seconds from your first move. A Relaxed round has no clock but a set number of matches, and keeps its own records.
    vi: Bạn có {seconds} giây kể từ nước đi đầu tiên. Ván Thư giãn không tính giờ mà có số lượt cố định, và có bảng kỷ lục riêng.
  streak: {en: Keep the streak, vi: Giữ liên hoàn}
  streak_text:
    en: Each scoop is worth {points}, times your streak. Match again within {streak} seconds to raise it, up to ×{top}. The time that scoops take to fall does not count.
    vi: Mỗi viên kem được {points} điểm, nhân với hệ số liên hoàn. Nối tiếp trong vòng {streak} giây để tăng hệ số, tối đa ×{top}. Thời gian kem rơi không bị tính.
  bar: {en: The Matches Bar and the Gift Slot, vi: Thanh điểm và ô quà}
  bar_text:
    en: Every {bar} points drop a gift into the slot. Press the slot to put it on a random scoop. While the slot is taken, the bar waits and loses nothing.
    vi: Cứ {bar} điểm, một món quà rơi vào ô quà. Bấm ô quà để đặt nó lên một viên kem ngẫu nhiên. Khi ô còn quà, thanh điểm sẽ chờ và không mất điểm nào.
  medals: {en: The final blast and medals, vi: Cú nổ cuối và huy chương}
  medals_text:
    en: When the round ends, every gift that is left fires, at the streak that you ended on. Your score can earn bronze, silver or gold, and their stars light up the market. The Buy Slot stays locked, and nothing is for sale.
    vi: Khi hết ván, mọi món quà còn lại sẽ nổ, với hệ số liên hoàn lúc ấy. Điểm của bạn có thể giành huy chương đồng, bạc hoặc vàng, và sao của chúng thắp sáng chợ đêm. Ô mua luôn khóa, ở đây không bán gì cả.
  gifts: {en: Gifts, vi: Quà}
  firing: {en: Fire one or join two, vi: Dùng một hoặc ghép hai}
  firing_text:
    en: Tap a gift to fire it. If another is beside it, the first tap selects it. Then tap it again, or tap or drag to the other to combine them there. A gift caught in a blast fires too.
    vi: Bấm vào quà để dùng. Nếu có quà khác bên cạnh, lần bấm đầu chỉ chọn nó. Sau đó bấm lại để dùng, hoặc bấm hay kéo sang quà kia để kết hợp tại đó. Quà trúng vụ nổ cũng nổ theo.
  line: {en: Line Clear, vi: Quét hàng}
  line_text: {en: "From a chain of {line_chain}. Clears {line_area}.", vi: "Từ chuỗi {line_chain} viên. Dọn {line_area}."}
  bomb: {en: Bomb, vi: Bom}
  bomb_text: {en: "From a chain of {bomb_chain}. Clears {bomb_area}.", vi: "Từ chuỗi {bomb_chain} viên. Dọn {bomb_area}."}
  column: {en: Column Clear, vi: Quét cột}
  column_text: {en: "From a chain of {column_chain}. Clears {column_area}.", vi: "Từ chuỗi {column_chain} viên. Dọn {column_area}."}
  cross: {en: Cross Clear, vi: Chữ thập}
  cross_text: {en: "From a chain of {cross_chain}. Clears {cross_area}.", vi: "Từ chuỗi {cross_chain} viên. Dọn {cross_area}."}
  tnt: {en: TNT, vi: TNT}
  tnt_text: {en: "From a chain of {tnt_chain} or more. Clears {tnt_area}.", vi: "Từ chuỗi {tnt_chain} viên trở lên. Dọn {tnt_area}."}
  full: {en: Full Clear, vi: Quét sạch}
  full_text: {en: "From a chain of {full_chain} or more. Clears {full_area}.", vi: "Từ chuỗi {full_chain} viên trở lên. Dọn {full_area}."}
  controls: {en: Controls, vi: Điều khiển}
  keyboard: {en: Keyboard, vi: Bàn phím}
  keyboard_text:
    en: "Hold {keys_confirm}, steer with {keys_move}, and let go to serve. Or press it on each scoop, and once more on the last. {key_undo} drops a scoop, {key_back} drops the chain, and {key_special} places the gift."
    vi: "Giữ {keys_confirm}, di chuyển bằng {keys_move} rồi thả ra. Hoặc nhấn trên từng viên, rồi nhấn lại viên cuối. {key_undo} bỏ một viên, {key_back} bỏ cả chuỗi, {key_special} đặt quà."
  gamepad: {en: Gamepad, vi: Tay cầm}
  gamepad_text:
    en: "Hold {pad_confirm}, steer, and let go to serve. Or press {pad_confirm} on each scoop, and once more on the last. {pad_undo} drops a scoop, {pad_back} drops the chain, and {pad_special} places the gift."
    vi: "Giữ {pad_confirm}, di chuyển rồi thả ra. Hoặc nhấn {pad_confirm} trên từng viên, rồi nhấn lại viên cuối. {pad_undo} bỏ một viên, {pad_back} bỏ cả chuỗi, {pad_special} đặt quà."
