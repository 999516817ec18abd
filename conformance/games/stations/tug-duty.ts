import {
  bay,
  order,
  other,
  port,
  PORT,
  raider,
  service,
  stations,
  type StationsPlay,
  thruster,
  tractor,
} from "./scripts.ts";

const jet = { id: "jet", worstShare: 0.3, buyPrice: 90, role: { kind: "thruster", thrust: 700 } } as const;

/** Half way, a ship is in tow, and some events are kept and some have been dropped. */
export const TUG_DUTY: StationsPlay = stations(
  [
    raider([tractor({ pull: 90 }), thruster(), bay()], { mass: 70, credits: 200 }),
    port(),
    other("hulk", 80, { mass: 130 }),
  ],
  {
    combat: { catalog: { items: [{ kind: "gear", id: "jet" }] } },
    goods: [jet],
    cargo: [{ entity: PORT, item: "jet", quality: 0.9, condition: 0.7 }],
    keptEvents: 3,
    commands: [
      order(0, "stage.item", { item: "thruster", wear: 7 }),
      order(1, "tractor", { input: 1 }),
      service(1, "hitch", { ship: "hulk" }),
      service(2, "hitch", { entity: "hulk", ship: PORT }),
      service(2, "browse"),
      service(5, "resume"),
      service(5, "resume", { entity: "hulk" }),
      service(6, "interact"),
      service(6, "browse", { item: "jet" }),
      service(7, "resume"),
    ],
    ticks: 8,
  },
);
