// The package has no types of its own.
declare module "jstat" {
  const jStat: {
    /** The p-value of a z-score. */
    ztest(score: number, sides: 1 | 2): number;
    normal: { inv(share: number, mean: number, deviation: number): number };
    studentt: { inv(share: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
