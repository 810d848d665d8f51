# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: Paused, vi: Tạm dừng}
  resume: {en: Resume, vi: Tiếp tục}
  restart: {en: Restart, vi: Chơi lại}
  leave: {en: Leave, vi: Rời bàn}
