// Makes the generated checks of a certification into its cases.
import type { Level } from "../../../schemas/generated/types.ts";
import { wordsOfRules } from "../../compare/rules.ts";
import { DEFAULT_OUT_FOLDER, DEFAULT_SEED } from "../../fuzz/defaults.ts";
import { fightsOf } from "../../fuzz/generator.ts";
import { startFight } from "../../fuzz/guide.ts";
import type { Builds } from "../../game/builds.ts";
import type { Game } from "../../game/game.ts";
import type { Suite } from "../../game/suite.ts";
import { InputError } from "../../messages/input-error.ts";
import { suggest } from "../../messages/nearest.ts";
import { rerunCommand } from "../../messages/quote.ts";
import type { Finding } from "../../report/cases.ts";
import { SNAPSHOTS } from "../../wire/profiles.ts";
import type { Requirement } from "../requirement.ts";
import { Arena } from "./arena.ts";
import { checksOfRules, checksOfSnapshots, type NamedCheck } from "./checks.ts";
import { drawBred, drawGenerated } from "./draw.ts";
import { judgeCheck } from "./judge-check.ts";
import { checkId, type GeneratedOptions, namesOfChecks } from "./names.ts";

interface Generating extends GeneratedOptions {
  builds: Builds;
  suite: Suite;
  level: Level;
  /** The profiles of the filter, which a rerun needs in order to draw the same fights. */
  filter: readonly string[];
}

function requireCheck(check: NamedCheck, arena: Arena, profiles: readonly string[], how: Generating): Requirement {
  const { builds, suite, level, filter, runs, seed, outFolder, given } = how;
  const { game, build } = arena;
  const id = checkId(game, check.name);
  const rerunWith = (...flags: string[]): string =>
    rerunCommand(
      "certify",
      ...suite.words,
      ...(level === "behaviour" ? [] : ["--level", level]),
      ...wordsOfRules(game.compare ?? []),
      ...(filter.length > 0 ? ["--profile", filter.join()] : []),
      "--proof",
      id,
      ...flags,
      ...build.words,
    );
  const drawing = [...(runs ? ["--runs", String(runs)] : []), ...(seed ? ["--seed", seed] : [])];

  async function judge(): Promise<Finding> {
    if (check.needsFreshProcess && build.whyNotFresh)
      return { verdict: "not-run", message: `it needs a fresh process, and ${build.whyNotFresh}` };
    const finding = await judgeCheck(check, {
      arena,
      referee: builds.referenceOf(game),
      given: given && startFight(given.script, given.script),
      outFolder,
      rerunOf: (file) => rerunWith("--script", file),
    });
    return finding.rerun ? { ...finding, rerunAnew: rerun } : finding;
  }

  const rerun = given
    ? rerunWith("--script", given.file)
    : rerunWith(...drawing, "--out", outFolder ?? DEFAULT_OUT_FOLDER);
  const group = profiles.includes(SNAPSHOTS) ? SNAPSHOTS : "fights";
  return { heading: { id, group, claim: check.claim, rule: check.rule, rerun }, profiles, judge };
}

async function demandWaivedChecks(game: Game): Promise<void> {
  const waived = Object.keys(game.waivedChecks ?? {});
  const names = waived.length > 0 ? await namesOfChecks(game) : [];
  const stray = waived.find((name) => !names.includes(name));
  if (stray !== undefined)
    throw new InputError(`waive: ${game.rules} has no law and no check "${stray}"${suggest(stray, names)}`);
}

/**
 * The generated checks of one game. Those of its rules keep to the `judged` profiles, and those of `snapshots`, if that
 * is among them, use all that are `claimed`.
 */
export async function requireGenerated(
  game: Game,
  { claimed, judged }: Record<"claimed" | "judged", readonly string[]>,
  how: Generating,
): Promise<Requirement[]> {
  const { builds, level, runs, seed = DEFAULT_SEED } = how;
  await demandWaivedChecks(game);
  const arenas = new Map<string, Arena>();
  const required: Requirement[] = [];

  async function add(list: typeof checksOfRules, among: readonly string[], needing?: readonly string[]): Promise<void> {
    const profiles = game.profiles.filter((profile) => among.includes(profile));
    if (profiles.length === 0) return;
    const generator = await fightsOf(game, profiles);
    const drawing = generator
      ? drawGenerated(builds.build, game, generator, seed)
      : await drawBred(builds, game, profiles, seed);
    if (!drawing) return;
    const arena = arenas.get(profiles.join()) ?? new Arena(builds.build, game, drawing);
    arenas.set(profiles.join(), arena);
    const checks = list(arena, { level, runs, profiles, reference: builds.referenceOf(game) });
    const kept = checks.filter(({ name }) => !Object.hasOwn(game.waivedChecks ?? {}, checkId(game, name)));
    required.push(...kept.map((check) => requireCheck(check, arena, needing ?? profiles, how)));
  }

  // The parity level holds bred fights to the laws as it compares them.
  if (game.fights) await add(checksOfRules, judged);
  if (judged.includes(SNAPSHOTS)) await add(checksOfSnapshots, claimed, [SNAPSHOTS]);
  return required;
}
