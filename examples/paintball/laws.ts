import { defineLaw } from "proofhouse";

const splatsSting = defineLaw({
  name: "splats-sting",
  claim: "A splat takes the sting from its victim's stamina, down to 0.",
  needs: ["scenario"],
  watch({ scenario }) {
    const left = new Map<string, number>();
    for (const { name, stamina } of scenario.painters) left.set(name, stamina);
    return {
      see({ kind, on, stamina }) {
        if (kind !== "Splat") return undefined;
        const expected = Math.max(0, left.get(on)! - scenario.sting);
        left.set(on, stamina);
        return stamina !== expected && `${on} has ${stamina}, and should have ${expected}`;
      },
    };
  },
});

const theOutStayOut = defineLaw({
  name: "the-out-stay-out",
  claim: "A painter that is out neither splats nor is splatted.",
  watch() {
    const out = new Set<string>();
    return {
      see({ kind, by, on }) {
        if (kind === "Out") out.add(on);
        const ghost = kind === "Splat" && [by, on].find((name) => out.has(name));
        return ghost && `${ghost} is out`;
      },
    };
  },
});

export const LAWS = [splatsSting, theOutStayOut];
