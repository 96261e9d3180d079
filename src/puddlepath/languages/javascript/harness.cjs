// Runs a JavaScript solution, in a new function scope for each case. The protocol is in runner.py.
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");

const [path, caseFile, resultFile] = process.argv.slice(2);
const source = fs.readFileSync(path, "utf8");
const cases = fs.readFileSync(caseFile, "utf8").split(/\r?\n/).filter(Boolean);
const results = fs.openSync(resultFile, "a");
const [called, ...takes] = process.env.PUDDLEPATH_CALL.split(" ");
const inClass = Boolean(process.env.PUDDLEPATH_IN_CLASS), inSequence = Boolean(process.env.PUDDLEPATH_IN_SEQUENCE);
const { exit } = process;
const { readFileSync, writeSync } = fs;

const send = (...words) => writeSync(results, words.join(" ").slice(0, 500).replace(/\n/g, " ") + "\n");

// The first prints get through and the rest are dropped, so that debug output is not "slow".
let printsLeft = process.env.PUDDLEPATH_UNMUTED ? Infinity : 100;
for (const [owner, name] of [[process.stdout, "write"], ...["log", "error", "warn", "info", "table", "dir"].map((name) => [console, name])]) {
  const print = owner[name].bind(owner);
  owner[name] = (...values) => printsLeft-- <= 0 || print(...values);
}
process.exit = (status = 0) => {
  throw new Error(`process.exit(${status}) was called`);
};

const METHOD = `typeof Solution === "function" && Solution.prototype.${called} ? (...values) => new Solution().${called}(...values) : `;
const FOUND = `typeof ${called} === "function" ? ${called} : ${inClass ? METHOD : ""}module.exports.${called} || module.exports`;

function compile(text) {
  const wrapped = `(function (require, module, exports, __statement) { return (function () {${text}\n;return ${FOUND}})() })`;
  return vm.runInThisContext(wrapped, { filename: path });
}

function load(compiled) {
  const module = { exports: {} };
  const allowed = printsLeft;
  printsLeft = 0;
  try {
    return compiled(require, module, module.exports, (from, to) => send("statement", from, to));
  } finally {
    printsLeft = allowed;
  }
}

function describe(error) {
  const place = /learner\.js:(\d+)/.exec((error && error.stack) || "");
  const text = error instanceof Error ? `${error.name}: ${error.message}` : `throw ${util.inspect(error)}`;
  return [error === READS_INPUT ? "input" : "error", place ? place[1] : 0, text];
}

function judge(result) {
  if (typeof result === "bigint" ? result < 10n ** 400n : Number.isInteger(result)) return ["number", 0, BigInt(result)];
  return ["other", 0, util.inspect(result, { breakLength: Infinity })];
}

function parses(text) {
  try {
    return Boolean(vm.compileFunction(text));
  } catch {
    return false;
  }
}

// Node has no public parser, so ask V8: a statement ends where it parses alone,
// outside a comment, and the next token could not have continued it.
function* statements() {
  const gap = /(?:\s+|\/\/.*|\/\*[^]*?\*\/)*/y;
  const skip = (at) => ((gap.lastIndex = at), at + gap.exec(source)[0].length);
  let start = skip(0);
  for (const { index } of source.matchAll(/(?<=[;}])|\n|$/g)) {
    const text = source.slice(start, index), next = skip(index);
    if (index <= start || !parses(text)) continue;
    const closed = (text.endsWith(";") && !parses(text + " @")) || /^(function|class|for|if|while)\b[^]*\}$/.test(text);
    if (!closed && /^[-+*/%.,;?:&|^<>=([`]/.test(source.slice(next, next + 1))) continue;
    if (source[index] !== "\n" && index < source.length && parses(text + " @")) continue;
    if (/^(?:(?:else|catch|finally|in|instanceof)\b|!=)/.test(source.slice(next, next + 11))) continue;
    yield [start, index];
    start = next;
  }
}

const READS_INPUT = new Error("reads input");

function tryStatements() {
  const refuse = () => {
    throw READS_INPUT;
  };
  fs.readFileSync = (file, ...rest) => (file === 0 || file === "/dev/stdin" ? refuse() : readFileSync(file, ...rest));
  Object.defineProperty(process, "stdin", { get: refuse });
  let counted = 0, countedTo = 0;
  const characters = (end) => {
    counted += [...source.slice(countedTo, end)].length;
    countedTo = end;
    return counted;
  };
  try {
    vm.compileFunction(source, [], { filename: path });
    let marked = "", done = 0;
    for (const [start, end] of statements()) {
      if (/^["']use strict/.test(source.slice(start))) continue;
      marked += `${source.slice(done, start)};__statement(${characters(start)},${characters(end)});`;
      done = start;
    }
    send(typeof load(compile(marked + source.slice(done))) === "function" ? "other" : "missing");
  } catch (error) {
    const [kind, line, text] = describe(error);
    send(kind, 0, line, text);
  }
}

function runCases() {
  const copies = source.split("\0"), compiled = [];
  const globals = new Set(Object.keys(globalThis));
  let kept, askedForInput;
  fs.readFileSync = (file, ...rest) => {
    if (file !== 0 && file !== "/dev/stdin") return readFileSync(file, ...rest);
    askedForInput = true;
    return rest.length ? "" : new Uint8Array(0);
  };
  for (const line of cases) {
    const [copy, m, n, number, ...cells] = line.split(" ").map(Number);
    const puddles = Array.from({ length: Math.abs(number) }, (_, i) => cells.slice(2 * i, 2 * i + 2));
    const known = { columns: m, rows: n, puddles };
    if (takes.includes("matrix")) {
      known.matrix = Array.from({ length: n }, () => Array(m).fill(0));
      for (const [x, y] of puddles) known.matrix[y - 1][x - 1] = 1;
    }
    send("begin");
    let started = process.cpuUsage(), outcome;
    try {
      const solution = kept || load(compiled[copy] || (compiled[copy] = compile(copies[copy])));
      if (inSequence) kept = solution;
      started = process.cpuUsage();
      askedForInput = false;
      outcome = judge(solution(...takes.map((parameter) => known[parameter])));
    } catch (error) {
      outcome = describe(error);
      if (askedForInput) outcome[0] = "input";
    }
    const { user, system } = process.cpuUsage(started);
    send(outcome[0], (user + system) / 1e6, outcome[1], outcome[2]);
    if (inSequence) continue;
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
  }
}

if (cases.length) runCases();
else tryStatements();
exit.call(process, 0);
