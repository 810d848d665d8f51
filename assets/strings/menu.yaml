# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  journey: {en: The Journey, vi: Xuyên Việt}
  campaign: {en: The Campaign, vi: Chiến dịch}
  continue: {en: Continue, vi: Chơi tiếp}
  play: {en: Play, vi: Chơi}
  boost: {en: Boost, vi: Tiếp sức}
  boost_wait: {en: "Boost in {seconds} s", vi: "Chờ {seconds} giây"}
  daily: {en: Today's market, vi: Chợ hôm nay}
  chef: {en: Chef's choice, vi: Đầu bếp chọn}
  replays: {en: Saved replays, vi: Các ván đã lưu}
  workshop: {en: Workshop, vi: Xưởng}
  packs: {en: Packs, vi: Bộ màn}
  help: {en: Help, vi: Hướng dẫn}
  settings: {en: Settings, vi: Cài đặt}
  language: {en: Tiếng Việt, vi: English}
  quit: {en: Quit, vi: Thoát}
  # The stalls' names again, so that the first frame need not read four more files.
  stall_scoops: {en: Scoop Rush, vi: Xe Kem}
  stall_link: {en: Lantern Link, vi: Nối Đèn}
  stall_tray: {en: Clear the Tray, vi: Dọn Mâm}
  stall_2048: {en: "2048", vi: "2048"}
