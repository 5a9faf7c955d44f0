format: 1
board:
  - "LL.......#"
  - "###...####"
queue: IO SZ
hold: L
piece: T
orientation: "2"
cells: [[3, 6], [4, 6], [5, 6], [4, 5]]
