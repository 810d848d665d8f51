# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: Keys, vi: Phím bấm}
  advice:
    en: Choose an action, then press its new key.
    vi: Chọn một thao tác, rồi nhấn phím mới cho nó.
  reset: {en: Default keys, vi: Phím mặc định}
  press: {en: press a key…, vi: hãy nhấn phím…}
  row: {en: "{action}:  {keys}", vi: "{action}:  {keys}"}
  up: {en: Up, vi: Lên}
  down: {en: Down, vi: Xuống}
  left: {en: Left, vi: Trái}
  right: {en: Right, vi: Phải}
  confirm: {en: Pick, vi: Chọn}
  back: {en: Back, vi: Quay lại}
  pause: {en: Pause, vi: Tạm dừng}
  hint: {en: Hint, vi: Gợi ý}
  undo: {en: Undo, vi: Đi lại}
  redo: {en: Redo, vi: Đi tiếp}
  special: {en: "The stall's extra", vi: Nút riêng của quầy}
  previous: {en: Previous, vi: Trước}
  next: {en: Next, vi: Sau}
  fullscreen: {en: Fullscreen, vi: Toàn màn hình}
  help: {en: Help, vi: Hướng dẫn}
  speech: {en: Speech, vi: Giọng đọc}
  repeat: {en: Say again, vi: Đọc lại}
  read_status: {en: Read the goals, vi: Đọc mục tiêu}
  read_row: {en: Read the row, vi: Đọc hàng}
  read_column: {en: Read the column, vi: Đọc cột}
  previous_move: {en: Previous move, vi: Nước đi trước}
  next_move: {en: Next move, vi: Nước đi sau}
  make_move: {en: Make that move, vi: Đi nước vừa đọc}
  either: {en: "{first} or {last}", vi: "{first} hoặc {last}"}
  unbound: {en: (none), vi: (chưa gán)}
  arrows: {en: the arrows, vi: phím mũi tên}
  dpad: {en: the D-pad, vi: phím hướng}
  stick: {en: the left stick, vi: cần trái}
  # A button with no entry here goes by its name in controls.yaml.
  key_arrow_up: {en: Up arrow, vi: Mũi tên lên}
  key_arrow_down: {en: Down arrow, vi: Mũi tên xuống}
  key_arrow_left: {en: Left arrow, vi: Mũi tên trái}
  key_arrow_right: {en: Right arrow, vi: Mũi tên phải}
  key_space: {en: Space, vi: Phím cách}
  key_escape: {en: Esc, vi: Esc}
  key_cmd: {en: Super, vi: Super}
  key_lcontrol: {en: Left Ctrl, vi: Ctrl trái}
  key_rcontrol: {en: Right Ctrl, vi: Ctrl phải}
  key_lalt: {en: Left Alt, vi: Alt trái}
  key_ralt: {en: Right Alt, vi: Alt phải}
  key_lshift: {en: Left Shift, vi: Shift trái}
  key_rshift: {en: Right Shift, vi: Shift phải}
  key_lmeta: {en: Left Super, vi: Super trái}
  key_rmeta: {en: Right Super, vi: Super phải}
  mac_cmd: {en: Cmd, vi: Cmd}
  mac_alt: {en: Option, vi: Option}
  mac_lalt: {en: Left Option, vi: Option trái}
  mac_ralt: {en: Right Option, vi: Option phải}
  mac_lmeta: {en: Left Cmd, vi: Cmd trái}
  mac_rmeta: {en: Right Cmd, vi: Cmd phải}
  pad_ltrigger: {en: LT, vi: LT}
  pad_rtrigger: {en: RT, vi: RT}
  pad_lshoulder: {en: LB, vi: LB}
  pad_rshoulder: {en: RB, vi: RB}
  playstation_face_a: {en: Cross, vi: Nút X}
  playstation_face_b: {en: Circle, vi: Nút tròn}
  playstation_face_x: {en: Square, vi: Nút vuông}
  playstation_face_y: {en: Triangle, vi: Nút tam giác}
  playstation_ltrigger: {en: L2, vi: L2}
  playstation_rtrigger: {en: R2, vi: R2}
  playstation_lshoulder: {en: L1, vi: L1}
  playstation_rshoulder: {en: R1, vi: R1}
  playstation_start: {en: Options, vi: Options}
  playstation_back: {en: Share, vi: Share}
