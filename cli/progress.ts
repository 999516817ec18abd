const REDRAW_MILLISECONDS = 200;
const PLAIN_LINE_MILLISECONDS = 10_000;

export interface Progress {
  update(done: number, total: number): void;
  /** Takes the line off the terminal. */
  stop(): void;
}

/** One redrawn line on a terminal, and a plain line now and then anywhere else. Short work shows nothing. */
export async function startProgress(what: string, redraw: boolean = process.stderr.isTTY): Promise<Progress> {
  const draw =
    redraw && !process.env.CI
      ? (await import("log-update")).createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
  let shownAt = performance.now();
  return {
    update(done, total) {
      if (performance.now() - shownAt < (draw ? REDRAW_MILLISECONDS : PLAIN_LINE_MILLISECONDS)) return;
      shownAt = performance.now();
      (draw ?? console.error)(`${what}: ${done} of ${total}`);
    },
    stop: () => draw?.clear(),
  };
}
