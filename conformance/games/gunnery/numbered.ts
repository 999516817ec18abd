import type { CombatCommand, GunneryCommand } from "proofhouse/game";

export type NumberedOrder = Exclude<GunneryCommand, CombatCommand>;
type PlainOrder = Extract<CombatCommand, { actor: string }>;

const PLAIN_KINDS: Partial<Record<NumberedOrder["kind"], PlainOrder["kind"]>> = {
  "gunnery.fire": "fire",
  "gunnery.cancel": "cancel",
  "gunnery.designate": "target",
  "gunnery.select": "select",
};

/** The order of combat's that a numbered one stands for, if it stands for one. */
export function plainOrderOf(order: NumberedOrder): PlainOrder | undefined {
  const kind = PLAIN_KINDS[order.kind];
  return kind && ({ ...order, kind } as PlainOrder);
}
