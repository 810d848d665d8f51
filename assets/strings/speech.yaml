# yaml-language-server: $schema=../schemas/strings.json
# What is spoken. The most important word comes first, since the next key cuts the rest off.
version: 1
strings:
  no_library:
    en: "Speech cannot start, because its library does not load on this system. It needs Windows 10, macOS 11, or Linux with glibc 2.34."
    vi: "Không bật được giọng đọc vì thư viện của nó không chạy trên hệ thống này. Cần Windows 10, macOS 11, hoặc Linux có glibc 2.34."
  no_service:
    en: "Speech is off, because no screen reader or system voice answers. On Linux, install Speech Dispatcher or start Orca."
    vi: "Giọng đọc đã tắt vì không có trình đọc màn hình hay giọng hệ thống nào trả lời. Trên Linux, hãy cài Speech Dispatcher hoặc mở Orca."
  turned_on:
    en: "Speech on. The arrows and Tab move, {key_confirm} picks, {key_read_status} reads the screen, and {key_speech} turns speech off."
    vi: "Đã bật giọng đọc. Phím mũi tên và Tab để di chuyển, {key_confirm} để chọn, {key_read_status} để đọc màn hình, {key_speech} để tắt giọng đọc."
  turned_off: {en: Speech off., vi: Đã tắt giọng đọc.}
  game_keys:
    en: "{key_next_move} reads the next move, and {key_make_move} makes it."
    vi: "{key_next_move} đọc nước đi kế tiếp, {key_make_move} đi nước đó."
  replay: {en: This is a replay., vi: Đây là bản xem lại.}

  # Roles
  button: {en: button, vi: nút}
  switch: {en: switch, vi: công tắc}
  slider: {en: slider, vi: thanh trượt}
  choice: {en: choice, vi: lựa chọn}
  number: {en: number, vi: ô số}
  text_field: {en: text field, vi: ô nhập chữ}
  list: {en: list, vi: danh sách}
  board: {en: Board, vi: Bàn chơi}

  # States
  unavailable: {en: unavailable, vi: không dùng được}
  locked: {en: locked, vi: đang khóa}
  picked: {en: picked, vi: đã chọn}
  won: {en: won, vi: đã thắng}
  gold: {en: won without help, vi: đã thắng không cần trợ giúp}
  next: {en: up next, vi: màn kế tiếp}

  # Values
  entries: {en: "{count} entries", vi: "{count} mục"}
  stars: {en: "{count} of {most} stars", vi: "{count} trên {most} sao"}
  picture_star: {en: Stars, vi: Sao}
  picture_coin: {en: Coins, vi: Xu}
  day_done: {en: "{count} of {most} done", vi: "xong {count} trên {most}"}
  page: {en: "Page {page} of {pages}", vi: "Trang {page} trên {pages}"}
  in_stock: {en: "you have {count}", vi: "đang có {count}"}
  count_of: {en: "{thing}: {count}", vi: "{thing}: {count}"}
  stages_won: {en: "{count} of {most} stages won", vi: "đã thắng {count} trên {most} màn"}
  none_yet: {en: None yet, vi: Chưa có}
  to_envelope: {en: "Stars to the next red envelope: {stars}", vi: "Còn {stars} sao nữa là mở được lì xì"}
  holds: {en: "It holds {gifts}", vi: "Bên trong có {gifts}"}
  times: {en: "{thing}, {count} times", vi: "{thing}, {count} lần"}
  editor: {en: Stage editor, vi: Trình tạo màn}
  brush: {en: "Brush: {brush}", vi: "Cọ vẽ: {brush}"}
  bot_wins: {en: "The bot wins {share}%", vi: "Máy thắng {share}%"}
  weight: {en: "{food}, how often it is drawn", vi: "{food}, tần suất xuất hiện"}
  menu: {en: "Pho Logic, menu", vi: "Pho Logic, trang chính"}
  size: {en: "{rows} rows, {columns} columns", vi: "{rows} hàng, {columns} cột"}

  # Cells and lines
  empty: {en: empty, vi: trống}
  hole: {en: gap, vi: ô khuyết}
  bud: {en: where hyacinth grows next, vi: nơi lục bình sắp lan tới}
  flows: {en: "going {way}", vi: "chảy {way}"}
  flows_back: {en: that returns to its start, vi: quay về đầu dòng}
  run: {en: "{count} {piece}", vi: "{count} {piece}"}
  row: {en: "Row {number}: {cells}.", vi: "Hàng {number}: {cells}."}
  column: {en: "Column {number}: {cells}.", vi: "Cột {number}: {cells}."}

  # Moves
  place: {en: "row {row}, column {column}", vi: "hàng {row}, cột {column}"}
  path: {en: "{start}, then {steps}", vi: "{start}, rồi {steps}"}
  up: {en: up, vi: lên}
  down: {en: down, vi: xuống}
  left: {en: left, vi: sang trái}
  right: {en: right, vi: sang phải}
  up_left: {en: up-left, vi: chéo lên trái}
  up_right: {en: up-right, vi: chéo lên phải}
  down_left: {en: down-left, vi: chéo xuống trái}
  down_right: {en: down-right, vi: chéo xuống phải}
  move_number: {en: "{number} of {count}", vi: "{number} trên {count}"}
  no_moves: {en: There is no move., vi: Không còn nước đi nào.}
  clears: {en: "{piece}, clears {count}", vi: "{piece}, dọn {count} ô"}
  for_goals: {en: "{count} for the goals", vi: "{count} ô tính vào mục tiêu"}
  makes: {en: "makes {piece}", vi: "tạo {piece}"}
  hits: {en: "obstacles hit: {count}", vi: "trúng {count} chướng ngại"}
  place_gift: {en: "Put the {gift} on the board", vi: "Đặt {gift} lên bàn"}
  drop: {en: "Drop {food} in column {column}", vi: "Thả {food} vào cột {column}"}
  only_slides: {en: "{slide}, merges nothing", vi: "{slide}, không ghép được gì"}
  merges:
    en: "{slide}, merges {count} for {points} points"
    vi: "{slide}, ghép {count} cặp, được {points} điểm"
  hint: {en: "Hint: {move}.", vi: "Gợi ý: {move}."}
  try: {en: "Try {move}.", vi: "Hãy thử {move}."}
  holding: {en: "Holding {piece}. Pick a dish for it.", vi: "Đang cầm {piece}. Hãy chọn một món để đặt."}

  # How a game stands
  moves_left: {en: "Moves left: {count}.", vi: "Còn {count} lượt."}
  goals: {en: "To go: {goals}.", vi: "Còn cần: {goals}."}
  seconds: {en: "Seconds left: {count}.", vi: "Còn {count} giây."}
  matches_left: {en: "Matches left: {count}.", vi: "Còn {count} lượt."}
  pairs_left: {en: "Pairs left: {count}.", vi: "Còn {count} cặp."}
  hints_left: {en: "Hints left: {count}.", vi: "Còn {count} gợi ý."}
  tiles_left: {en: "Dishes left: {count}.", vi: "Còn {count} món."}
  spares: {en: "Spares: {spares}.", vi: "Món dự trữ: {spares}."}
  score: {en: "Score: {score}.", vi: "Điểm: {score}."}
  largest:
    en: "Largest: {tile}, of {goal}. Empty cells: {empty}."
    vi: "Lớn nhất: {tile}, mục tiêu {goal}. Còn {empty} ô trống."
