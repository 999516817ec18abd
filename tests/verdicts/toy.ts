// A game whose build publishes whatever its script tells it to, in this process.
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { bareGame } from "../../conformance/game/game.ts";
import { Suite } from "../../conformance/game/suite.ts";

/** Each command publishes its `says`, or else itself. `change` may alter any reply. */
export function toyBuild({ profiles = [], change = (_request, reply) => reply, whyNotFresh = undefined } = {}) {
  const requests = [];
  const transport = inProcess(() => {
    let tick = 0;
    return (request) => {
      requests.push(request);
      if (request.op === "load") tick = 0;
      if (request.op === "restore") tick = Number(request.snapshot);
      tick += request.ticks ?? 0;
      const ok = {
        hello: { protocol: 1, name: "toy", version: "1", profiles },
        advance: { records: request.commands?.flatMap(({ says, ...command }) => says ?? [command]) },
        inspect: { state: { tick } },
        save: { snapshot: String(tick) },
      }[request.op];
      return { seq: request.seq, ...change(request, { ok: ok ?? {} }) };
    };
  });
  return Object.assign(new Build({ ...transport, whyNotFresh }), { requests });
}

export const refusing = (op, code) => ({
  change: (request, reply) => (request.op === op ? { error: { code, message: "no" } } : reply),
});

export const toyGame = (members = {}) => ({ ...bareGame("toy"), isBare: false, ...members });
export const suiteOf = (game) => new Suite([{ ...game, load: async () => game }]);
export const scriptOf = (commands, ticks = 4) => ({ scenario: { rules: "toy" }, commands, ticks });
export const lawOf = (watcher, needs?) => ({ name: "toy-law", claim: "It holds.", needs, watch: () => watcher });

/** A schema that refuses whatever has a `bad` member, at that pointer. */
export const NO_BAD = {
  check: (value) => (value?.bad === undefined ? undefined : { pointer: value.bad, message: "is bad" }),
};
