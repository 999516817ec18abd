import type { ValidateFunction } from "ajv";
import type { Profile } from "../schemas/generated/types.ts";

/** What the request handler needs of one set of rules. `State` is plain JSON data, so a snapshot is its text. */
export interface RuleSet<Scenario, Command, State> {
  profiles: Profile[];
  validateScenario: ValidateFunction<Scenario>;
  validateCommand: ValidateFunction<Command>;
  load(scenario: Scenario): State;
  /** Runs tick number `tick` with its commands, and returns the records that it publishes. */
  step(state: State, tick: number, commands: Command[]): object[];
  /** The state as `inspect` shows it, when `tick` ticks have run. */
  inspect(state: State, tick: number): object;
}
