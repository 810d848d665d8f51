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
  key_arrow_up: {en: Up arrow, vi: Mũi tên lên}
  key_arrow_down: {en: Down arrow, vi: Mũi tên xuống}
  key_arrow_left: {en: Left arrow, vi: Mũi tên trái}
  key_arrow_right: {en: Right arrow, vi: Mũi tên phải}
  key_space: {en: Space, vi: Phím cách}
