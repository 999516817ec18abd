interface Outcomes {
  legal: number;
  /** Of the scripts that were discarded. */
  cost: number;
}

/** Which sorts of change the game accepts. Each change of a script shares the credit, or the blame. */
export class Experience {
  readonly #overall: Outcomes = { legal: 1, cost: 0 };
  readonly #byChange = new Map<string, Outcomes>();

  learn(changes: ReadonlySet<string>, { legal, cost }: Outcomes): void {
    for (const change of changes) if (!this.#byChange.has(change)) this.#byChange.set(change, { legal: 0, cost: 0 });
    for (const outcomes of [this.#overall, ...[...changes].map((change) => this.#byChange.get(change)!)]) {
      outcomes.legal += legal;
      outcomes.cost += cost;
    }
  }

  /** How likely a change should be made. Only one that does worse than the usual is held back. */
  trustIn(change: string): number {
    const { legal = 0, cost = 0 } = this.#byChange.get(change) ?? {};
    const usual = this.#overall.legal / (this.#overall.legal + this.#overall.cost);
    const ratio = (legal + usual) / (legal + cost + 1) / usual;
    return ratio * ratio;
  }
}
