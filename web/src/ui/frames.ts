/** Puts off work that can wait, so that it doesn't make the next frame late. */

/** Runs it as a task of its own, once the next frame has been drawn. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
