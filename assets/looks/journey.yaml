# yaml-language-server: $schema=../schemas/looks.json
version: 1

# A board for each place of the Journey. Cells are as dark as bamboo's, so that every dish stands out.
boards:
  ha_giang: {frame: "#a8a4c4", binding: "#e0589c", grout: "#0f1026", cell: "#2c305c"}
  ban_gioc: {frame: "#a8c860", binding: "#16806c", grout: "#06181c", cell: "#173a44"}
  ninh_binh: {frame: "#ecc850", binding: "#4c8030", grout: "#16140e", cell: "#383428"}
  phong_nha: {frame: "#c08860", binding: "#28a8c0", grout: "#0c121a", cell: "#283442"}
  hue: {frame: "#f0b030", binding: "#7a2cb0", grout: "#1a0a26", cell: "#44265c"}
  da_nang: {frame: "#78b8f0", binding: "#ff9420", grout: "#080e26", cell: "#1e3260"}
  nha_trang: {frame: "#d8703c", binding: "#20a0a8", grout: "#071622", cell: "#1a3850"}
  da_lat: {frame: "#c8d4d8", binding: "#387860", grout: "#10141c", cell: "#2e3444"}
  mui_ne: {frame: "#f09858", binding: "#2890c0", grout: "#1e0a14", cell: "#4c2636"}
  can_tho: {frame: "#b8845c", binding: "#e84878", grout: "#181020", cell: "#402c48"}
