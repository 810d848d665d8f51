# yaml-language-server: $schema=../schemas/strings.json
# Shown in both languages at once, when the game cannot go on.
version: 1
strings:
  no_opengl_heading: {en: The lanterns will not light, vi: Không thắp được đèn lồng}
  no_opengl:
    en: Pho Logic needs OpenGL 2.1, and could not get it. Update your graphics driver, then start the game again. In a virtual machine or a remote desktop, turn on 3D graphics.
    vi: Pho Logic cần OpenGL 2.1 nhưng không dùng được. Hãy cập nhật trình điều khiển đồ họa rồi mở lại trò chơi. Nếu dùng máy ảo hoặc máy tính từ xa, hãy bật đồ họa 3D.
  damaged_heading: {en: A file is missing or damaged, vi: Có tệp bị thiếu hoặc hỏng}
  damaged:
    en: Unpack or install Pho Logic again or, if you have edited this file, mend it. Your save is kept.
    vi: Hãy giải nén hoặc cài lại Pho Logic; nếu bạn đã sửa tệp này, hãy chỉnh lại cho đúng. Tệp lưu của bạn vẫn còn.
  crash_heading: {en: "Sorry, we spilled the soup", vi: "Xin lỗi, đổ mất tô phở rồi"}
  crash:
    en: Pho Logic met a fault of its own and has stopped. Your save is kept, so start it again to play on. To help mend the fault, send this log with your report.
    vi: Pho Logic gặp lỗi và đã dừng. Tệp lưu của bạn vẫn còn, hãy mở lại để chơi tiếp. Để giúp sửa lỗi, hãy gửi kèm tệp nhật ký này khi báo lỗi.
  crash_unlogged_heading: {en: "Sorry, we spilled the soup", vi: "Xin lỗi, đổ mất tô phở rồi"}
  crash_unlogged:
    en: Pho Logic met a fault of its own and has stopped. No log could be written, so check that the disk has room, then start it again.
    vi: Pho Logic gặp lỗi và đã dừng. Không ghi được tệp nhật ký, hãy kiểm tra ổ đĩa còn chỗ trống rồi mở lại trò chơi.
  refused_heading: {en: That could not be done, vi: Không thực hiện được}
  refused: {en: "Pho Logic has stopped, for this reason.", vi: "Pho Logic đã dừng vì lý do sau."}
  close: {en: Press Enter to close, vi: Nhấn Enter để đóng}
