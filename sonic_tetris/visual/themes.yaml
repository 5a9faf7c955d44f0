# The window's themes. Each gives only what differs from standard.
standard: &standard
  backdrop: ["#1b2140", "#0b0d1a"]   # at the top of the window, and at the bottom
  well: "#090b15"                    # and the panels
  grid: "#1b2036"
  edge: "#343d66"                    # of panels and buttons
  wall: "#8e9bd0"
  text: "#f4f6fc"
  faint: "#aab4d6"
  accent: "#ffd75e"
  alarm: "#ff7078"
  garbage: "#ff5cc8"                 # while it is queued and as it arrives; then it is the cell "#"
  finish: glossy                     # of the blocks: glossy, tiled or flat
  settled: 0.1                       # how far a locked block fades towards the well
  tint: 0.24                         # the strength of the ghost's inside and of a drop's trail
  roundness: 1                       # of the corners of panels, buttons and signs: 0 is square
  scanlines: false
  plain: false                       # true: no ornament, and heavier lines
  # In a match, by seat.
  players: ["#58b4ff", "#ff9f45", "#5fdc82", "#f78fd0", "#f5e35a", "#b79bff", "#52e8e0", "#ff7a6b"]
  cells:
    I: "#22cdee"
    J: "#4273ff"
    L: "#ff9224"
    O: "#fad52c"
    S: "#44d45a"
    T: "#b65cf7"
    Z: "#fa4659"
    "#": "#7f879b"

retro:
  <<: *standard
  backdrop: ["#10241a", "#07120c"]
  well: "#020805"
  grid: "#0f2418"
  edge: "#2c7a48"
  wall: "#62e08c"
  text: "#c9ffd6"
  faint: "#7fdc9c"
  accent: "#ffc94a"
  alarm: "#ff8066"
  garbage: "#ffb8c8"
  finish: tiled
  roundness: 0
  scanlines: true
  players: ["#68dc78", "#fca848", "#58c8f8", "#f890d8", "#f0ec70", "#a8a0fc", "#b8fce0", "#fc7860"]
  cells:
    I: "#3cd8f0"
    J: "#5878fc"
    L: "#fc9838"
    O: "#f8d848"
    S: "#68dc38"
    T: "#dc5cec"
    Z: "#f84c38"
    "#": "#909c94"

contrast-dark: &contrast
  <<: *standard
  backdrop: ["#000000", "#000000"]
  well: "#000000"
  grid: "#2a2a2a"
  edge: "#ffffff"
  wall: "#ffffff"
  text: "#ffffff"
  faint: "#e0e0e0"
  accent: "#ffff00"
  alarm: "#ff9a8a"
  garbage: "#ffffff"
  finish: flat
  settled: 0.15
  tint: 0.16
  plain: true
  players: ["#66c2ff", "#ffab40", "#5cff7a", "#ff9ee0", "#ffff4d", "#c2a8ff", "#66fff0", "#ff8a7a"]
  cells:
    I: "#00ffff"
    J: "#7fa6ff"
    L: "#ffa51f"
    O: "#ffff00"
    S: "#3dff5c"
    T: "#f58cff"
    Z: "#ff7070"
    "#": "#bdbdbd"

contrast-light:
  <<: *contrast
  backdrop: ["#ffffff", "#ffffff"]
  well: "#ffffff"
  grid: "#d9d9d9"
  edge: "#000000"
  wall: "#000000"
  text: "#000000"
  faint: "#262626"
  accent: "#0026b3"
  alarm: "#a30000"
  garbage: "#000000"
  settled: 0.08
  tint: 0.09
  players: ["#0a3fc2", "#853800", "#005c1f", "#99005e", "#4f4f00", "#5c1a99", "#00566b", "#a30d0d"]
  cells:
    I: "#005f73"
    J: "#0a2fd6"
    L: "#943d00"
    O: "#665700"
    S: "#00661a"
    T: "#7d12b0"
    Z: "#b30021"
    "#": "#474747"

yellow-on-black:
  <<: *contrast
  grid: "#2b2b00"
  edge: "#ffff00"
  wall: "#ffff00"
  text: "#ffff00"
  faint: "#e6e600"
  alarm: "#ffff00"
  settled: 0.3
  players: ["#ffff00", "#ffffff", "#ffa600", "#b8ff5c", "#ffe9a0", "#c2b800", "#ffb38a", "#a8c79a"]
  cells:
    I: "#ffff00"
    J: "#ffff00"
    L: "#ffff00"
    O: "#ffff00"
    S: "#ffff00"
    T: "#ffff00"
    Z: "#ffff00"
    "#": "#e0d8a0"

# The pieces differ in lightness as well as hue, so that they stay apart for each kind of dichromat.
colour-safe:
  <<: *standard
  backdrop: ["#20242c", "#0e1013"]
  well: "#08090b"
  grid: "#20242b"
  edge: "#444b59"
  wall: "#b4bccb"
  faint: "#b9c0cd"
  accent: "#f5e663"
  alarm: "#ffa04d"
  garbage: "#00ffbb"
  settled: 0
  players: ["#768aff", "#ed9611", "#a5ffe1", "#fe4952", "#f5ff90", "#edbdff", "#3dbc7a", "#888da3"]
  cells:
    I: "#acffff"
    J: "#4d5fff"
    L: "#f99d00"
    O: "#f2ff8f"
    S: "#40b370"
    T: "#d58df0"
    Z: "#ce2d25"
    "#": "#707078"
