/** The same numbers on every visit, from 0 to 1. */
export function steady(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
