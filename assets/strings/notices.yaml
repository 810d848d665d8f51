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
    en: Pho Logic is already open. You can play here too, but only the first window saves.
    vi: Pho Logic đang mở ở cửa sổ khác. Bạn vẫn chơi được ở đây, nhưng chỉ cửa sổ đầu tiên được lưu.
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
