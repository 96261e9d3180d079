// Replays the steps that Python recorded: [kind, x, y, value or null, ...terms].
let { method: name, step: position, lang } = data.opening;
let method, timer = null;
const quiz = { right: 0, asked: 0, missed: false, feedback: () => "" };

function say(key, values = {}) {
  const template = data.messages[key][lang === "ko" ? 1 : 0];
  return template.replace(/\{(\w+)\}/g, (_, field) => values[field] ?? data[field]);
}

const grouped = (number) => number.toLocaleString("en");
const asking = () => $("quiz").checked && position < method.steps.length;

function replay(count) {
  const state = { values: new Map(), visits: new Map(), route: [], queue: [], taken: 0, work: 0 };
  for (const [x, y, value] of method.padding) state.values.set(at(x, y), value);
  for (let i = 0; i < count; i++) {
    const [kind, x, y, value] = method.steps[i], { effect, work } = data.kinds[kind], key = at(x, y);
    state.work += work;
    if (value !== null) state.values.set(key, value);
    if (effect === "push") state.route.push(key);
    if (effect === "push" && method.revisits) state.visits.set(key, (state.visits.get(key) ?? 0) + 1);
    if (effect === "pop") state.route.pop();
    if (effect === "put") state.queue.push([x, y]);
    if (effect === "take") state.taken++;
  }
  state.queue = state.queue.slice(state.taken);
  state.roles = new Map([...state.route.map((key) => [key, "route"]), ...state.queue.map(([x, y]) => [at(x, y), "queued"])]);
  return state;
}

function caption([kind, x, y, value, a = 0, b = 0], visits) {
  const text = say(data.kinds[kind].name, { x, y, value, a, b, sum: a + b, visits });
  return a + b >= data.mod ? say("wrapped", { caption: text, value }) : text;
}

function show() {
  const state = (view.state = replay(position)), total = method.steps.length;
  const step = method.steps[asking() ? position : position - 1];
  const [kind, x, y] = step ?? [null, 1, 1], queues = method.marks.includes("queued");
  if (step) {
    for (const [right, down] of data.kinds[kind].reads)
      if (state.values.has(at(x + right, y + down))) state.roles.set(at(x + right, y + down), "source");
    state.roles.set(at(x, y), "current");
    if (asking()) state.values.set(at(x, y), queues && state.values.has(at(x, y)) ? `${state.values.get(at(x, y))}→?` : "?");
  }
  follow(x, y);
  drawBoard();
  const lit = step && method.lit[data.kinds[kind].name];
  [...$("code").children].forEach((line, number) => line.classList.toggle("lit", number === lit));
  const cells = state.queue.slice(0, 8).map(([x, y]) => `(${x}, ${y})`).join(" ") + (state.queue.length > 8 ? " …" : "");
  const texts = {
    caption: asking() ? say(queues && position ? "ask-so-far" : "ask", { x, y }) : step ? caption(step, state.visits.get(at(x, y))) : say(total ? "before" : "flooded"),
    position: say("step", { step: grouped(position), steps: grouped(total) }),
    work: `${say(method.work[0], { work: grouped(state.work) })} ${say("in-all", { work: method.work[1] })}`,
    answer: position === total ? say(method.answer[0], { answer: method.answer[1] }) : "",
    queue: queues ? say("queue", { cells: cells || say("empty") }) : "",
    cut: method.truncated ? say("cut", { steps: grouped(total) }) : "",
    score: $("quiz").checked ? say("score", quiz) : "",
    feedback: $("quiz").checked ? quiz.feedback() : "",
    play: say(timer ? "pause" : "play"),
  };
  for (const [id, text] of Object.entries(texts)) $(id).textContent = text;
  Object.assign($("scrubber"), { max: total, value: position });
  $("question").hidden = !asking();
  $("play").disabled = $("quiz").checked || !total;
  $("first").disabled = $("back").disabled = position === 0;
  $("last").disabled = $("forward").disabled = position === total;
}

// In a quiz, only the steps just before a value is written are stops.
function go(target, feedback = () => "") {
  const direction = target === position - 1 ? -1 : 1, total = method.steps.length;
  const isStop = (index) => !$("quiz").checked || index >= total || method.steps[index][3] !== null;
  position = clamp(target, 0, total);
  while (direction < 0 && position > 0 && !isStop(position)) position--;
  while (!isStop(position)) position++;
  Object.assign(quiz, { missed: false, feedback });
  if (position === total) pause();
  show();
}

function pause() {
  clearInterval(timer);
  timer = null;
}

function jump(target) {
  pause();
  go(target);
}

function play() {
  const perSecond = 1.5 * $("speed").value, stride = Math.ceil(perSecond / 30);
  pause();
  timer = setInterval(() => go(position + stride), (1000 * stride) / perSecond);
  go(position === method.steps.length ? 0 : position);
}

function showMethod() {
  method = data.methods[name];
  document.documentElement.lang = lang;
  document.title = `${say("page")} ${data.width}×${data.height}`;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = element.title = say(element.dataset.label);
  for (const tab of $("tabs").children) Object.assign(tab, { textContent: say(tab.value), ariaSelected: tab.value === name });
  $("idea").textContent = say(`${name}.idea`);
  $("code").replaceChildren(...method.code.map((line) => make("div", line)));
  $("legend").replaceChildren(...method.marks.map((mark) => {
    const item = make("li", say(`legend.${mark}`)), sample = make("i", mark === "visits" ? "×2" : "", mark);
    if (data.icons[mark]) sample.append(icon(mark));
    item.prepend(sample);
    return item;
  }));
  const largest = method.steps.reduce((most, step) => Math.max(most, step[3]), 0);
  const visits = method.revisits ? Math.max(0, ...replay(method.steps.length).visits.values()) : 0;
  layOut(method.padding.length ? 0 : 1, Math.max(`${largest}`.length, `${visits}`.length + 1), visits ? 46 : 34);
  show();
}

function answer(right) {
  const step = method.steps[position];
  quiz.asked++;
  quiz.right += right && !quiz.missed;
  $("guess").value = "";
  go(position + 1, () => (right ? say("right", { caption: caption(step) }) : caption(step)));
}

for (const key of Object.keys(data.methods)) {
  const tab = Object.assign(make("button"), { value: key, role: "tab" });
  tab.onclick = () => {
    [name, position] = [key, 0];
    showMethod();
    jump(0);
  };
  $("tabs").append(tab);
}
const actions = {
  first: () => jump(0),
  back: () => jump(position - 1),
  forward: () => jump(position + 1),
  last: () => jump(method.steps.length),
  play: () => (timer ? jump(position) : play()),
  reveal: () => answer(false),
  language() {
    lang = lang === "ko" ? "en" : "ko";
    showMethod();
  },
};
for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
$("scrubber").oninput = () => jump(Number($("scrubber").value));
$("speed").onchange = () => timer && play();
$("quiz").onchange = () => {
  Object.assign(quiz, { right: 0, asked: 0 });
  jump(position === method.steps.length && $("quiz").checked ? 0 : position);
  if (asking()) $("guess").focus();
};
$("question").onsubmit = (event) => {
  event.preventDefault();
  const guess = $("guess").value.replace(/[,\s]/g, "");
  if (guess === String(method.steps[position][3])) return answer(true);
  if (guess) Object.assign(quiz, { missed: true, feedback: () => say("not-right") });
  $("guess").select();
  show();
};
onkeydown = (event) => {
  const id = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", " ": "play" }[event.key];
  const taken = event.target.matches(id === "play" ? "button:not([aria-selected=true]), select, #quiz, #guess" : "select, #guess");
  if (!id || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  $(id).click();
};
onresize = matchMedia("(prefers-color-scheme: dark)").onchange = showMethod;
showMethod();
