// Stands between the harness and a build, and spoils at most one reply of a fight: `node faulty-proxy.mjs LEDGER WORDS…`.
// It writes each fault to the ledger before the harness can see it, and also the id of each process that it starts.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import seedrandom from "seedrandom";

const [ledger, command, ...words] = process.argv.slice(2);
/** A cut any earlier leaves a line that may be a banner, which is the same as a dropped reply. */
const LEAST_CUT_CHARACTERS = 24;
const PASS_OVER_CHANCE = 0.2;

let random;
let held = "";
const below = (count) => Math.floor(random() * count);
const note = (entry) => appendFileSync(ledger, `${JSON.stringify(entry)}\n`);

function leavesOf(parent) {
  return Object.entries(parent).flatMap(([key, value]) =>
    typeof value === "object" && value !== null ? leavesOf(value) : [[parent, key]],
  );
}

/** The least change: a number moves by about its last bit. */
function alter(value) {
  if (typeof value === "number") return value + (Math.abs(value) * Number.EPSILON || Number.MIN_VALUE);
  return typeof value === "string" ? `${value} ` : !value;
}

/** `change` gets the records of a reply and an index, and returns false if it can do nothing there. */
function onRecords(change) {
  return (line) => {
    const reply = JSON.parse(line);
    const { records } = reply.ok;
    if (records.length > 0 && change(records, below(records.length)) !== false) return `${JSON.stringify(reply)}\n`;
  };
}

function swapRecords(records, index) {
  const [first, second = first] = records.slice(index, index + 2);
  return JSON.stringify(first) !== JSON.stringify(second) && records.splice(index, 2, second, first);
}

function alterField(records, index) {
  const leaves = leavesOf(records[index]);
  const [parent, key] = leaves[below(leaves.length)];
  parent[key] = alter(parent[key]);
}

const cutLine = (line) => `${line.slice(0, LEAST_CUT_CHARACTERS + below(line.length - LEAST_CUT_CHARACTERS))}\n`;

function holdBack(line) {
  held = `${line}\n`;
  return "";
}

// `spoil` gives what is sent in place of a line. A broken protocol costs a restart, and silence a timeout, so they are rarer.
const FAULTS = [
  { name: "drop a record", chance: 0.1, op: "advance", spoil: onRecords((all, at) => all.splice(at, 1)) },
  { name: "repeat a record", chance: 0.1, op: "advance", spoil: onRecords((all, at) => all.splice(at, 0, all[at])) },
  { name: "swap two records", chance: 0.1, op: "advance", spoil: onRecords(swapRecords) },
  { name: "alter a field", chance: 0.25, op: "advance", spoil: onRecords(alterField) },
  { name: "drop a reply", chance: 0.002, op: "load", spoil: () => "" },
  { name: "drop a reply", chance: 0.0005, op: "advance", spoil: () => "" },
  { name: "repeat a reply", chance: 0.002, op: "load", spoil: (line) => `${line}\n${line}\n` },
  { name: "swap two replies", chance: 0.002, op: "load", spoil: holdBack },
  { name: "cut a line", chance: 0.004, op: "advance", spoil: cutLine },
  { name: "crash", chance: 0.004, op: "advance", spoil: (line) => line.slice(0, below(line.length)) },
];

function chooseFault() {
  let left = random();
  return FAULTS.find(({ chance }) => (left -= chance) < 0);
}

const build = spawn(command, words, { stdio: ["pipe", "pipe", "inherit"] });
// Nothing here ever ends this one: that is left to the harness.
const straggler = spawn("sleep", ["3600"], { stdio: "ignore" });
straggler.unref();
note({ processIds: [process.pid, build.pid, straggler.pid] });

const requests = [];
createInterface({ input: process.stdin }).on("line", (line) => requests.push(line));
process.stdin.pipe(build.stdin);

let fault;
for await (const line of createInterface({ input: build.stdout })) {
  const request = JSON.parse(requests.shift());
  if (request.op === "load") {
    random = seedrandom(JSON.stringify([request.scenario, request.seq]));
    fault = chooseFault();
  }
  const late = held;
  held = "";
  const spoilt = fault?.op === request.op && random() >= PASS_OVER_CHANCE ? fault.spoil(line) : undefined;
  if (spoilt !== undefined) note({ fault: fault.name });
  process.stdout.write(`${spoilt ?? `${line}\n`}${late}`);
  if (spoilt === undefined) continue;
  if (fault.name === "crash") process.kill(process.pid, "SIGKILL");
  fault = undefined;
}
