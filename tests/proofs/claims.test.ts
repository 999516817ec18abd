import { expect, test } from "vitest";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { tryProof } from "../../conformance/game/try-proof.ts";
import { allProofsOf } from "../../conformance/certify/select.ts";
import { createHandler } from "../../reference/handler.ts";
import { BUILT_IN } from "../built-in.ts";

const proofs = await allProofsOf(BUILT_IN);
const under = (profile) => proofs.filter(({ profiles }) => profiles[0] === profile);

/** The reference, claiming only these profiles. */
function claiming(...profiles) {
  return new Build(
    inProcess(() => {
      const handler = createHandler();
      return (request) => {
        const reply = handler(request);
        return request.op === "hello" ? { ...reply, ok: { ...reply.ok, profiles } } : reply;
      };
    }),
  );
}

test.each(under("snapshots"))("proof $number is not run on a build that claims only snapshots", async (proof) => {
  expect((await tryProof(proof, claiming("snapshots"), BUILT_IN)).notRun).toContain("which the build does not claim");
});

test.each(under("snapshots"))("proof $number plays only the script of the other profile claimed", async (proof) => {
  const { played, ...faults } = await tryProof(proof, claiming("snapshots", "drive"), BUILT_IN);
  expect(faults).toEqual({});
  expect(played.map(({ run }) => run.script.scenario.rules)).toEqual(["drive", "drive"]);
});

test.each(["damage", "weapons"])("a build can pass the whole of %s and claim nothing else", async (profile) => {
  expect(under(profile).length).toBeGreaterThan(0);
  for (const proof of under(profile)) {
    const { played: _, ...faults } = await tryProof(proof, claiming(profile), BUILT_IN);
    expect(faults, proof.name).toEqual({});
  }
});
