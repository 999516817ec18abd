// The game: a stand-in for your own server. It knows nothing of Proofhouse.
export type Outcome = "hit" | "healed" | "death" | "refused";

export class Match {
  health: Map<string, number>;
  readonly fullHealth: Map<string, number>;

  constructor(fullHealth: Map<string, number>) {
    this.fullHealth = fullHealth;
    this.health = new Map(fullHealth);
  }

  healthOf(name: string): number {
    return this.health.get(name) ?? 0;
  }

  strike(target: string, amount: number): Outcome {
    if (this.healthOf(target) === 0) return "refused";
    this.health.set(target, Math.max(0, this.healthOf(target) - amount));
    return this.healthOf(target) === 0 ? "death" : "hit";
  }

  heal(target: string, amount: number): Outcome {
    if (this.healthOf(target) === 0) return "refused";
    this.health.set(target, Math.min(this.fullHealth.get(target)!, this.healthOf(target) + amount));
    return "healed";
  }
}
