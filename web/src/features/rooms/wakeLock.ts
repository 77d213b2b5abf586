/** Keeps the screen on: a phone that locks itself while others think would count as away. */

/** Returns the way to stop. Browsers offer the lock only over HTTPS and on localhost. */
export function keepScreenAwake(): () => void {
  const listening = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const renew = () => {
    lock = lock.then((held) => {
      if (held?.released === false || document.hidden || listening.signal.aborted) return held;
      // Refused on a low battery, for one. The room works without it.
      return navigator.wakeLock?.request("screen").catch(() => undefined);
    });
  };
  // A hidden page loses the lock, and Safari may grant it only after a tap.
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, renew, { signal: listening.signal });
  renew();
  return () => {
    listening.abort();
    void lock.then((held) => held?.release());
  };
}
