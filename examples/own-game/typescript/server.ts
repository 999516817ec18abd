// Turns commands into calls to the game, and what happened into records. Point this file at your own server.
import { Match } from "./game.js";
import { type Adapter, serve } from "./protocol.js";

interface Scenario {
  rules: string;
  fighters: Record<string, number>;
}

interface Command {
  tick: number;
  kind: "strike" | "heal";
  target: string;
  amount: number;
}

type Saved = Record<"full" | "health", [string, number][]>;

class GameAdapter implements Adapter {
  name = "typescript-server";
  version = "1.0.0";
  profiles = ["snapshots"];
  #match = new Match(new Map());

  load({ fighters }: Scenario): void {
    this.#match = new Match(new Map(Object.entries(fighters)));
  }

  step(tick: number, commands: Command[]): object[] {
    return commands.map(({ kind, target, amount }) => {
      const outcome = kind === "heal" ? this.#match.heal(target, amount) : this.#match.strike(target, amount);
      return { kind: `demo.${outcome}`, tick, target, hp: this.#match.healthOf(target) };
    });
  }

  inspect(): object {
    return { health: Object.fromEntries(this.#match.health) };
  }

  // If your game cannot be saved in the middle of a fight, delete these two, and "snapshots" above.
  save(): Saved {
    return { full: [...this.#match.fullHealth], health: [...this.#match.health] };
  }

  restore({ full, health }: Saved): void {
    this.#match = new Match(new Map(full));
    this.#match.health = new Map(health);
  }
}

void serve(() => new GameAdapter());
