// The sentences of docs/rules/gunnery.md that the laws quote, under the law that reports each.
import { under } from "../../combat/laws/steps/clauses.ts";

export const TOPICS = {
  "numbered-orders-act-once": "A numbered order is carried out once at most, and only then uses up its number.",
  "targets-are-chosen": "Nearest and cycling choose among visible foes, and each entity knows who targets it.",
  "solutions-are-retained": "A solution grows with the allotment, is kept while the target is, and is lost with it.",
  "gunnery-factors-fall": "A factor of gunnery is below 1 where its cause tells.",
  "sights-degrade": "Quality, wear and heat make all four stats of a targeting system worse.",
  "sights-brown-out": "Targeting systems draw their energy, and get the share of it that the ship can give.",
  "intercepts-agree": "Agents and trajectories use the one predicted intercept.",
};

export const CLAUSES = {
  ...under("numbered-orders-act-once", {
    repeated: ["gunnery#numbered-orders", "The order does nothing, and is answered by `gunnery.repeated`."],
    sequence: ["gunnery#numbered-orders", "Only an order that is carried out uses up its number."],
    allot: ["gunnery#allotment", "`gunnery.allot` sets it at once, and is answered by `gunnery.allotted`."],
    intend: ["gunnery#intended-effect", "`gunnery.intend` sets it at once, and is answered by `gunnery.intended`."],
  }),
  ...under("targets-are-chosen", {
    noFoe: ["gunnery#choosing-a-target", "With no foe it is refused as `not-visible`, and the target stays."],
    nearest: ["gunnery#choosing-a-target", "`nearest` chooses the foe at the least distance."],
    cycle: ["gunnery#choosing-a-target", "Each chooses a foe other than the present target, if there is one."],
    targetedBy: ["gunnery#who-targets-me", "`targetedBy` lists the entities whose target it is, in id order."],
    ships: ["gunnery#state", "`ships` has a row for each living entity, in id order."],
  }),
  ...under("solutions-are-retained", {
    grows: ["gunnery#retained-solution", "In the readings phase it grows, up to 1, if the target is visible."],
    kept: ["gunnery#retained-solution", "It returns to 0 when the target changes, and nothing else lowers it."],
  }),
  ...under("gunnery-factors-fall", {
    telling: ["gunnery#factors", "It is below 1 when its penalty times its cause is 0.1 or more."],
  }),
  ...under("sights-degrade", {
    sights: ["gunnery#quality-wear-and-heat", "Each stat lies between the design's value and its worst."],
    best: ["gunnery#quality-wear-and-heat", "With no flaw, it is the design's."],
    worst: ["gunnery#quality-wear-and-heat", "When any flaw is 1, it is the worst."],
    degrades: [
      "gunnery#quality-wear-and-heat",
      "It never gets better as a flaw grows, and a flaw of 0.1 makes it worse.",
    ],
  }),
  ...under("sights-brown-out", {
    power: ["gunnery#brownout", "Each of them gets that share of power for the next tick."],
  }),
  ...under("wounds-follow-damage", {
    wound: ["gunnery#wounds", "Each amount reads only its most, and never falls as that grows."],
  }),
  ...under("locks-grow-and-decay", {
    strain: [
      "gunnery#locks",
      "A lock never grows faster under more strain, and grows slower under a strain of 0.1 or more.",
    ],
  }),
  ...under("intercepts-agree", {
    channels: ["gunnery#view-channels", "A trajectory has the `channels` of its weapon's design."],
    leads: ["gunnery#the-intercept", "It aims each of its weapons at the intercept of a shot fired now."],
    trajectory: [
      "gunnery#trajectories",
      "While `presentation` is on, the state has a trajectory for each shot in flight.",
    ],
    endpoint: ["gunnery#trajectories", "The `endpoint` follows from the first of these rows that fits."],
  }),
};

export const CAUSES = {
  "gunnery.repeated": CLAUSES.repeated,
  "gunnery.allotted": CLAUSES.allot,
  "gunnery.intended": CLAUSES.intend,
};
