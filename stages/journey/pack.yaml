# yaml-language-server: $schema=../../assets/schemas/pack.json
version: 1
id: journey
name: {en: The Journey, vi: Xuyên Việt}
order: 2
gate: {max_shuffles_per_game: 0.2, min_skill_gap: 0.30, mean_skill_gap: 0.45}
places:
  ha_giang:
    name: {en: Hà Giang Plateau, vi: Cao nguyên Hà Giang}
    backdrop: ha_giang
    lantern: "#f0508c"
    board: ha_giang
    music: ha_giang
  ban_gioc:
    name: {en: Bản Giốc Falls, vi: Thác Bản Giốc}
    backdrop: ban_gioc
    lantern: "#f5301c"
    board: ban_gioc
    music: ban_gioc
  ninh_binh:
    name: {en: Ninh Bình, vi: Ninh Bình}
    backdrop: ninh_binh
    lantern: "#14b8a6"
    board: ninh_binh
    music: ninh_binh
  phong_nha:
    name: {en: Phong Nha Caves, vi: Động Phong Nha}
    backdrop: phong_nha
    lantern: "#e83a9c"
    board: phong_nha
    music: phong_nha
  hue:
    name: {en: Huế Citadel, vi: Kinh thành Huế}
    backdrop: hue
    lantern: "#2f86f5"
    board: hue
    music: hue
  da_nang:
    name: {en: Đà Nẵng, vi: Đà Nẵng}
    backdrop: da_nang
    lantern: "#f5301c"
    board: da_nang
    music: da_nang
  nha_trang:
    name: {en: Nha Trang Bay, vi: Vịnh Nha Trang}
    backdrop: nha_trang
    lantern: "#9a4af0"
    board: nha_trang
    music: nha_trang
  da_lat:
    name: {en: Đà Lạt, vi: Đà Lạt}
    backdrop: da_lat
    lantern: "#d050d8"
    board: da_lat
    music: da_lat
  mui_ne:
    name: {en: Mũi Né Dunes, vi: Đồi cát Mũi Né}
    backdrop: mui_ne
    lantern: "#18b0e0"
    board: mui_ne
    music: mui_ne
  can_tho:
    name: {en: Cần Thơ Floating Market, vi: Chợ nổi Cần Thơ}
    backdrop: can_tho
    lantern: "#20b860"
    board: can_tho
    music: can_tho
chapters:
  - {place: ha_giang, stages: ["001", "002", "003", "004", "005", "006", "007", "008", "009", "010"]}
  - {place: ban_gioc, stages: ["011", "012", "013", "014", "015", "016", "017", "018", "019", "020"]}
  - {place: ninh_binh, stages: ["021", "022", "023", "024", "025", "026", "027", "028", "029", "030"]}
  - {place: phong_nha, stages: ["031", "032", "033", "034", "035", "036", "037", "038", "039", "040"]}
  - {place: hue, stages: ["041", "042", "043", "044", "045", "046", "047", "048", "049", "050"]}
  - {place: da_nang, stages: ["051", "052", "053", "054", "055", "056", "057", "058", "059", "060"]}
  - {place: nha_trang, stages: ["061", "062", "063", "064", "065", "066", "067", "068", "069", "070"]}
  - {place: da_lat, stages: ["071", "072", "073", "074", "075", "076", "077", "078", "079", "080"]}
  - {place: mui_ne, stages: ["081", "082", "083", "084", "085", "086", "087", "088", "089", "090"]}
  - {place: can_tho, stages: ["091", "092", "093", "094", "095", "096", "097", "098", "099", "100"]}
