# yaml-language-server: $schema=../schemas/sound.json
# The mix. Volumes run from 0 to 1, and multiply with `master` and with the player's own settings.
# After raising any, run `pytest tests/scene/test_audio_mix.py` to check that nothing clips.
version: 1

master: 0.68
fade_ms: 400 # from one track to the next

pan_degrees: 25 # how far to the side a sound from the outermost column is
music_under_speech: 0.5 # what the music is multiplied by while speech is on
# Semitones above the recorded pitch at each step of a cascade, chain or combo: the pentatonic scale, up from G.
pitch_steps: [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26]

# With `master` and the player's default of 0.8, these come to 0.20, 0.10 and 0.15.
music:
  menu: {volume: 0.37}
  play: {volume: 0.185}
  festival: {volume: 0.275}
  # The Journey's variations on `play`. One with no entry takes the volume of `play`.
  ha_giang: {volume: 0.185}
  ban_gioc: {volume: 0.185}
  ninh_binh: {volume: 0.185}
  phong_nha: {volume: 0.185}
  hue: {volume: 0.185}
  da_nang: {volume: 0.185}
  nha_trang: {volume: 0.185}
  da_lat: {volume: 0.185}
  mui_ne: {volume: 0.185}
  can_tho: {volume: 0.185}

# cooldown_ms  the effect is ignored if it is asked for again this soon
# delay_ms     it starts this long after it is asked for
# voices       how many copies may ring at once; one more takes the place of the oldest
effects:
  # Moves
  select:         {volume: 0.28, cooldown_ms: 40,  delay_ms: 0,  voices: 2}
  swap:           {volume: 0.22, cooldown_ms: 60,  delay_ms: 0,  voices: 2}
  refuse:         {volume: 0.30, cooldown_ms: 200, delay_ms: 0,  voices: 1}
  match:          {volume: 0.38, cooldown_ms: 45,  delay_ms: 0,  voices: 4}
  land:           {volume: 0.14, cooldown_ms: 70,  delay_ms: 0,  voices: 3}
  collect:        {volume: 0.13, cooldown_ms: 55,  delay_ms: 0,  voices: 4}
  shuffle:        {volume: 0.32, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  booster:        {volume: 0.36, cooldown_ms: 100, delay_ms: 0,  voices: 2}
  goal:           {volume: 0.30, cooldown_ms: 200, delay_ms: 0,  voices: 2}
  low_moves:      {volume: 0.32, cooldown_ms: 800, delay_ms: 0,  voices: 1}
  # Specials
  made:           {volume: 0.32, cooldown_ms: 90,  delay_ms: 30, voices: 2}
  charge:         {volume: 0.20, cooldown_ms: 120, delay_ms: 0,  voices: 2}
  popper:         {volume: 0.35, cooldown_ms: 80,  delay_ms: 0,  voices: 3}
  firecracker:    {volume: 0.42, cooldown_ms: 110, delay_ms: 0,  voices: 3}
  dragon_fly:     {volume: 0.36, cooldown_ms: 90,  delay_ms: 0,  voices: 3}
  dragon_fly_hit: {volume: 0.42, cooldown_ms: 60,  delay_ms: 0,  voices: 3}
  sticky_rice:    {volume: 0.30, cooldown_ms: 250, delay_ms: 0,  voices: 2}
  gong:           {volume: 0.45, cooldown_ms: 800, delay_ms: 0,  voices: 1}
  scooter:        {volume: 0.40, cooldown_ms: 300, delay_ms: 0,  voices: 2}
  # Obstacles. A pass may hit dozens, so the cooldowns are long and the voices few.
  # The delays keep them from all starting on the match's own impact.
  lamp:           {volume: 0.28, cooldown_ms: 90,  delay_ms: 30, voices: 2}
  lamp_lit:       {volume: 0.20, cooldown_ms: 110, delay_ms: 60, voices: 2}
  steamer:        {volume: 0.28, cooldown_ms: 90,  delay_ms: 20, voices: 2}
  steamer_open:   {volume: 0.26, cooldown_ms: 140, delay_ms: 40, voices: 2}
  wrap:           {volume: 0.30, cooldown_ms: 110, delay_ms: 0,  voices: 2}
  hyacinth:       {volume: 0.28, cooldown_ms: 110, delay_ms: 30, voices: 2}
  hyacinth_grow:  {volume: 0.24, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  envelope:       {volume: 0.26, cooldown_ms: 140, delay_ms: 50, voices: 2}
  coconut:        {volume: 0.34, cooldown_ms: 120, delay_ms: 0,  voices: 2}
  tiffin:         {volume: 0.32, cooldown_ms: 250, delay_ms: 0,  voices: 2}
  current:        {volume: 0.11, cooldown_ms: 500, delay_ms: 0,  voices: 1}
  # Grand combinations
  grand_cross:    {volume: 0.42, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  grand_barrage:  {volume: 0.47, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  grand_blast:    {volume: 0.47, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  grand_carry:    {volume: 0.44, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  grand_swarm:    {volume: 0.44, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  grand_feast:    {volume: 0.42, cooldown_ms: 400, delay_ms: 0,  voices: 1}
  # Celebrations
  cheer:          {volume: 0.38, cooldown_ms: 600, delay_ms: 0,  voices: 1}
  firework:       {volume: 0.40, cooldown_ms: 140, delay_ms: 0,  voices: 4}
  win:            {volume: 0.50, cooldown_ms: 1000, delay_ms: 0, voices: 1}
  lose:           {volume: 0.34, cooldown_ms: 1000, delay_ms: 0, voices: 1}
  # Interface
  hover:          {volume: 0.10, cooldown_ms: 50,  delay_ms: 0,  voices: 2}
  press:          {volume: 0.30, cooldown_ms: 50,  delay_ms: 0,  voices: 2}
  page:           {volume: 0.18, cooldown_ms: 120, delay_ms: 0,  voices: 2}
  # Scoop Rush
  chain:          {volume: 0.28, cooldown_ms: 15,  delay_ms: 0,  voices: 4}
  unchain:        {volume: 0.18, cooldown_ms: 30,  delay_ms: 0,  voices: 2}
  serve:          {volume: 0.38, cooldown_ms: 60,  delay_ms: 0,  voices: 3}
  gift:           {volume: 0.28, cooldown_ms: 90,  delay_ms: 30, voices: 2}
  sweep:          {volume: 0.32, cooldown_ms: 80,  delay_ms: 0,  voices: 3}
  bomb:           {volume: 0.38, cooldown_ms: 110, delay_ms: 0,  voices: 2}
  tnt:            {volume: 0.46, cooldown_ms: 200, delay_ms: 0,  voices: 2}
  full_clear:     {volume: 0.56, cooldown_ms: 600, delay_ms: 0,  voices: 1}
  streak:         {volume: 0.22, cooldown_ms: 100, delay_ms: 60, voices: 2}
  bar_full:       {volume: 0.30, cooldown_ms: 300, delay_ms: 0,  voices: 1}
  # The other stalls
  tick:           {volume: 0.26, cooldown_ms: 200, delay_ms: 0,  voices: 1}
  time_up:        {volume: 0.42, cooldown_ms: 1000, delay_ms: 0, voices: 1}
  link:           {volume: 0.26, cooldown_ms: 50,  delay_ms: 0,  voices: 3}
  link_combo:     {volume: 0.26, cooldown_ms: 80,  delay_ms: 60, voices: 2}
  drop:           {volume: 0.26, cooldown_ms: 50,  delay_ms: 0,  voices: 3}
  coin:           {volume: 0.20, cooldown_ms: 55,  delay_ms: 0,  voices: 4}
  undo:           {volume: 0.24, cooldown_ms: 60,  delay_ms: 0,  voices: 2}
  slide:          {volume: 0.12, cooldown_ms: 50,  delay_ms: 0,  voices: 2}
  merge:          {volume: 0.30, cooldown_ms: 40,  delay_ms: 0,  voices: 4}
  hint:           {volume: 0.26, cooldown_ms: 300, delay_ms: 0,  voices: 1}
