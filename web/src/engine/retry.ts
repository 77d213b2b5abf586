/** Trying again: after longer and longer waits, and at once when the network is back. */

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 300_000;

export function retrying(work: () => unknown, longestWait = LONGEST_WAIT_MS) {
  let [wait, timer] = [FIRST_WAIT_MS, 0];
  const cancel = () => {
    clearTimeout(timer);
    removeEventListener("online", run);
  };
  const run = () => {
    cancel();
    work();
  };
  return {
    cancel,
    later(): void {
      cancel();
      timer = window.setTimeout(run, wait);
      wait = Math.min(wait * 2, longestWait);
      addEventListener("online", run);
    },
    succeeded(): void {
      cancel();
      wait = FIRST_WAIT_MS;
    },
  };
}
