/**
 * Has the jobs work through the items, and returns the results in the items' order. Each job starts in a stretch of its
 * own, since neighbours share their tests, and then helps the job that has most left. After a failure, none takes more.
 */
export async function shareOut<Item, Job, Result>(
  items: readonly Item[],
  jobs: readonly Job[],
  work: (item: Item, job: Job) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const edge = (index: number): number => Math.ceil((items.length * index) / jobs.length);
  const stretches = jobs.map((_, index) => ({ next: edge(index), end: edge(index + 1) }));
  const failures: unknown[] = [];
  const working = jobs.map(async (job, index) => {
    const own = stretches[index]!;
    while (failures.length === 0) {
      const longest = stretches.reduce((a, b) => (b.end - b.next > a.end - a.next ? b : a));
      if (longest.next === longest.end) return;
      const position = own.next < own.end ? own.next++ : --longest.end;
      await work(items[position]!, job).then(
        (result) => (results[position] = result),
        (error: unknown) => failures.push(error),
      );
    }
  });
  await Promise.all(working);
  if (failures.length > 0) throw failures[0];
  return results;
}
