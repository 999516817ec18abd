// The package has no types, and its index would load six other generators and Node's crypto with this one.
declare module "seedrandom/lib/tychei.js" {
  export default function tychei(seed: string): () => number;
}
