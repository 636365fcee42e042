/** The router's one binary heap of states, the lowest rank first. It is kept between searches. */

const heapStates: number[] = [];
const heapRanks: number[] = [];
let heapSize = 0;

export function emptyHeap(): void {
  heapSize = 0;
}

export const isHeapEmpty = (): boolean => heapSize === 0;

export function push(state: number, rank: number): void {
  let at = heapSize++;
  while (at > 0 && heapRanks[(at - 1) >> 1] > rank) {
    heapStates[at] = heapStates[(at - 1) >> 1];
    heapRanks[at] = heapRanks[(at - 1) >> 1];
    at = (at - 1) >> 1;
  }
  heapStates[at] = state;
  heapRanks[at] = rank;
}

export function pop(): number {
  const first = heapStates[0];
  const state = heapStates[--heapSize];
  const rank = heapRanks[heapSize];
  let at = 0;
  for (let child = 1; child < heapSize; child = 2 * at + 1) {
    if (child + 1 < heapSize && heapRanks[child + 1] < heapRanks[child]) child++;
    if (heapRanks[child] >= rank) break;
    heapStates[at] = heapStates[child];
    heapRanks[at] = heapRanks[child];
    at = child;
  }
  heapStates[at] = state;
  heapRanks[at] = rank;
  return first;
}
