// Draws a state. Only the cells in view exist in the page, so a large grid costs no more than a small one.
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const at = (x, y) => y * (data.width + 2) + x;
const puddles = new Set(data.puddles.map(([x, y]) => at(x, y)));
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

function make(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function icon(name) {
  const holder = make("span");
  const className = name === "puddle" ? "waves" : name;
  holder.innerHTML = `<svg class="${className}" viewBox="-7 -7 14 14"><path d="${data.icons[name]}"/></svg>`;
  return holder.firstChild;
}

const view = { left: 0, top: 0, columns: 0, rows: 0, first: 1, state: null };

// Choose the cells' size, and how many are in view. `first` is 0 where the padding is shown.
function layOut(first, digits, lowest) {
  const [columns, rows] = [data.width + 1 - first, data.height + 1 - first];
  const room = $("room").clientWidth - 26, tall = Math.max(260, innerHeight - 460);
  const narrowest = Math.max(28, digits < 5 ? 8 + 7.2 * digits : 14 + 7.8 * digits);
  const high = clamp(Math.floor(Math.min(room / columns, tall / rows)), lowest, 64);
  const wide = Math.floor(Math.max(narrowest, Math.min(room / columns, Math.max(high, 16 + 10 * digits))));
  view.first = first;
  view.columns = clamp(Math.floor(room / wide), 2, columns);
  view.rows = rows <= 13 ? rows : Math.min(rows, Math.floor(tall / high));
  const type = clamp((wide - 12) / digits / 0.7, 11, 0.36 * high + 2);
  $("board").style.cssText = `width:${26 + view.columns * wide}px;--high:${high}px;--type:${type}px`;
  $("overview").hidden = view.columns >= columns && view.rows === rows;
  view.columns = Math.min(view.columns, columns);
}

function moveView(left, top) {
  view.left = clamp(left, view.first, data.width + 1 - view.columns);
  view.top = clamp(top, view.first, data.height + 1 - view.rows);
}

// Move no more than it takes to show a cell and its neighbours.
function follow(x, y) {
  moveView(clamp(view.left, x + 2 - view.columns, x - 1), clamp(view.top, y + 2 - view.rows, y - 1));
}

function drawCell(x, y, { values, visits, roles }) {
  const key = at(x, y), cell = make("td", values.get(key) ?? "");
  if (puddles.has(key)) cell.append(icon("puddle"));
  if (x === 1 && y === 1) cell.append(icon("home"));
  if (x === data.width && y === data.height) cell.append(icon("school"));
  if (visits.has(key)) cell.append(make("span", `×${visits.get(key)}`, "visits"));
  cell.className = [puddles.has(key) ? "puddle" : x && y ? "" : "padding", roles.get(key)].join(" ").trim();
  cell.id = `cell-${x}-${y}`;
  return cell;
}

function drawBoard() {
  const span = (from, count) => Array.from({ length: count }, (_, i) => from + i);
  const xs = span(view.left, view.columns), head = make("tr"), corner = make("th", "y\\x");
  corner.style.width = "26px";
  head.append(corner, ...xs.map((x) => make("th", x)));
  $("board").replaceChildren(head, ...span(view.top, view.rows).map((y) => {
    const row = make("tr");
    row.append(make("th", y), ...xs.map((x) => drawCell(x, y, view.state)));
    return row;
  }));
  if (!$("overview").hidden) drawMap();
}

function drawMap() {
  const map = $("map"), pen = map.getContext("2d"), style = getComputedStyle(map);
  const size = Math.max(1, Math.floor(100 / Math.max(data.width, data.height)));
  [map.width, map.height] = [Math.max(24, data.width * size), Math.max(24, data.height * size)];
  const [wide, high] = [map.width / data.width, map.height / data.height];
  const { values, roles } = view.state;
  for (const [keys, colour] of [[values.keys(), "--line"], [puddles, "--blue"], [roles.keys(), "--purple"]]) {
    pen.fillStyle = style.getPropertyValue(colour);
    for (const key of keys) pen.fillRect((key % at(0, 1) - 1) * wide, (Math.floor(key / at(0, 1)) - 1) * high, wide, high);
  }
  Object.assign(pen, { strokeStyle: style.getPropertyValue("--accent"), lineWidth: 2 });
  pen.strokeRect((view.left - 1) * wide, (view.top - 1) * high, view.columns * wide, view.rows * high);
}

$("map").onpointerdown = $("map").onpointermove = ({ buttons, offsetX, offsetY, target }) => {
  if (!buttons) return;
  const [x, y] = [(offsetX / target.width) * data.width, (offsetY / target.height) * data.height];
  moveView(Math.round(x + 1 - view.columns / 2), Math.round(y + 1 - view.rows / 2));
  drawBoard();
};
