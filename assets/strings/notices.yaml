# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  restored:
    en: "Your save was damaged, so the last good copy is back in its place. The damaged file is kept as {path}"
    vi: "Tệp lưu bị hỏng nên bản sao tốt gần nhất đã được khôi phục. Tệp hỏng được giữ tại {path}"
  reset:
    en: "Your save was damaged and had no good copy, so you start afresh. The damaged file is kept as {path}"
    vi: "Tệp lưu bị hỏng và không có bản sao tốt nên bạn sẽ bắt đầu lại. Tệp hỏng được giữ tại {path}"
  newer:
    en: Your save is from a newer Pho Logic and is left untouched. You can play, but nothing is saved until you update.
    vi: Tệp lưu thuộc phiên bản Pho Logic mới hơn nên được giữ nguyên. Bạn vẫn chơi được, nhưng cần cập nhật mới lưu được.
  read_only:
    en: "Nothing can be written to {path}. You can play, but nothing is being saved."
    vi: "Không thể ghi vào {path}. Bạn vẫn chơi được, nhưng sẽ không được lưu."
  disk_full:
    en: The disk is full. You can play on, and saving resumes once there is room.
    vi: Ổ đĩa đã đầy. Bạn vẫn chơi được, và trò chơi sẽ lưu lại khi có chỗ trống.
  second_copy:
    en: Another program is using the save. You can play, but nothing is being saved.
    vi: Một chương trình khác đang dùng tệp lưu. Bạn vẫn chơi được, nhưng sẽ không được lưu.
  unsaved_newer: {en: "Not saving: the save is newer", vi: "Không lưu: tệp lưu mới hơn"}
  unsaved_read_only: {en: "Not saving: read-only folder", vi: "Không lưu: thư mục chỉ đọc"}
  unsaved_disk_full: {en: "Not saving: the disk is full", vi: "Không lưu: ổ đĩa đã đầy"}
  unsaved_second_copy: {en: "Not saving: the save is in use", vi: "Không lưu: tệp lưu đang bận"}
  unsaved_preview: {en: "Preview: nothing is saved", vi: "Xem thử: không lưu gì cả"}
  in_use_title: {en: Already open, vi: Trò chơi đang mở}
  in_use:
    en: Pho Logic is open in another window, which holds your save. Close that one, and this one goes on from there.
    vi: Pho Logic đang mở ở một cửa sổ khác và đang giữ tệp lưu của bạn. Hãy đóng cửa sổ đó, cửa sổ này sẽ chơi tiếp.
  in_use_quit: {en: Close this window, vi: Đóng cửa sổ này}
  not_resumed:
    en: The game that was waiting here could not be read, so a new one begins.
    vi: Không đọc được ván đang chơi dở, nên một ván mới sẽ bắt đầu.
  exported: {en: "The replay is saved as {path}", vi: "Ván chơi đã được lưu tại {path}"}
  not_exported:
    en: "The replay could not be written to {path}"
    vi: "Không thể ghi ván chơi vào {path}"
  lessons:
    en: The lucky cat will give its lessons again.
    vi: Mèo thần tài sẽ hướng dẫn lại từ đầu.
  code_copied:
    en: The stage's code is on the clipboard. Paste it into a message.
    vi: Đã sao chép mã của màn chơi. Hãy dán vào tin nhắn.
  no_clipboard: {en: The clipboard cannot be reached., vi: Không truy cập được bộ nhớ tạm.}
  challenge_done:
    en: "The day's challenge has earned stars for your market!"
    vi: "Thử thách trong ngày đã đem thêm sao về cho khu chợ của bạn!"
