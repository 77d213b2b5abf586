/**
 * Input waits to be stored in a queue for each game, the solver and the settings. A queue outlasts
 * the screen that filled it.
 */

const lastSteps = new Map<string, Promise<unknown>>();

export function enqueue<T>(queue: string, work: () => Promise<T>): Promise<T> {
  const done = (lastSteps.get(queue) ?? Promise.resolve()).then(work);
  lastSteps.set(
    queue,
    done.catch(() => {}),
  );
  return done;
}

/** Resolves when all input so far has been stored or refused. */
export const queueEmptied = async (queue: string) => void (await lastSteps.get(queue));

export const allQueuesEmptied = () => Promise.all(lastSteps.values());
