const MAX_CHARACTERS = 4000;
const MAX_LINES = 25;

/** The end of a build's own output, in bounded memory. */
export class OutputTail {
  #text = "";

  add(text: string): void {
    this.#text = (this.#text + text.slice(-MAX_CHARACTERS)).slice(-MAX_CHARACTERS);
  }

  take(): string {
    const lines = this.#text.trimEnd().split(/\r?\n/).slice(-MAX_LINES);
    this.#text = "";
    return lines.join("\n");
  }
}
