// What a client asks between a generated fight's orders. A question takes no tick of its own.
import type { AnyCommand, Fitting } from "proofhouse/game";
import type { Dice } from "../../world/fights/dice.ts";
import type { Boat } from "./harbour.ts";

/** The share of each kind of order that is looked at first. A build tries many orders to answer, so this is low. */
const BROWSED: Record<string, number> = {
  buy: 0.05,
  sell: 0.08,
  fit: 0.15,
  "stations.transfer": 0.06,
  "stations.interact": 0.2,
  "stations.tow": 0.1,
  dock: 0.08,
  undock: 0.08,
};
const RESUMED = 0.05;

function browseBefore({ tick, actor, entity, item, quantity, from, fitting }: AnyCommand): AnyCommand {
  const { design = item, rotation } = (fitting ?? {}) as Partial<Fitting>;
  return { kind: "stations.browse", tick, actor, entity, item: design, quantity, from, rotation };
}

/** After each of one ship's deposits, a ship of another owner tries for those goods, and looks for them. */
export function withPrying(commands: AnyCommand[], keeper: Boat, rival: Boat): AnyCommand[] {
  const sender = { entity: rival.id, actor: rival.entity.owner };
  const to = rival.parts.find(({ sort }) => sort === "bay")?.id ?? null;
  return commands.flatMap((command) => {
    const { kind, tick, entity, item } = command;
    if (kind !== "stations.transfer" || entity !== keeper.id || command.to !== null) return [command];
    return [command, { kind, tick, ...sender, item, from: null, to }, { kind: "stations.resume", tick, ...sender }];
  });
}

export function withQueries({ chance }: Dice, commands: AnyCommand[]): AnyCommand[] {
  return commands.flatMap((command) => {
    const { kind, tick, actor, entity } = command;
    const before = chance(BROWSED[kind] ?? 0) ? [browseBefore(command)] : [];
    const after = actor && chance(RESUMED) ? [{ kind: "stations.resume", tick, actor, entity }] : [];
    return [...before, command, ...after];
  });
}
