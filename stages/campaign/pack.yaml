# yaml-language-server: $schema=../../assets/schemas/pack.json
# A stage that no chapter lists is played after the file before it.
version: 1
id: campaign
name: {en: The Campaign, vi: Chiến dịch}
order: 1
chapters:
  - {place: old_quarter, stages: ["01", "02", "03", "04", "05"]}
  - {place: terraces, stages: ["06", "07", "08", "09", "10"]}
  - {place: bay, stages: ["11", "12", "13", "14", "15"]}
  - {place: river_town, stages: ["16", "17", "18", "19", "20"]}
  - {place: boulevard, stages: ["21", "22", "23", "24", "25"]}
