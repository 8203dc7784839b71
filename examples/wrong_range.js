// A wrong solution of castle, to try the debugger on: gridwit debug castle examples/wrong_range.js
// It is right on many fields. Can you see its mistake?
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [[rows, columns, reach], ...grid] = lines.map((line) => line.trim().split(" ").map(Number));

function aim(field, wall, archer) {
  for (let distance = 1; distance < reach; distance++) {
    for (let c = 0; c < columns; c++) {
      const r = wall - distance + Math.abs(archer - c);
      if (r >= 0 && r < wall && field[r][c] === 1) return [r, c];
    }
  }
  return null;
}

function kills(archers) {
  const field = grid.map((row) => [...row]);
  let count = 0;
  for (let wall = rows; wall > 0; wall--) {
    const targets = archers.map((archer) => aim(field, wall, archer));
    for (const [r, c] of targets.filter(Boolean)) {
      count += field[r][c];
      field[r][c] = 0;
    }
  }
  return count;
}

let best = 0;
for (let a = 0; a < columns; a++) {
  for (let b = a + 1; b < columns; b++) {
    for (let c = b + 1; c < columns; c++) best = Math.max(best, kills([a, b, c]));
  }
}
console.log(best);
