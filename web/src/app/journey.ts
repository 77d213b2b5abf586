/** The player's progress on the journey, kept up to date while it is shown. */
import { run } from "../storage/profile.ts";
import { useStored } from "./stored.ts";

export const useJourney = (failed?: (error: unknown) => void) =>
  useStored(() => {
    const reading = run("journey", {});
    if (failed) reading.catch(failed);
    return reading;
  }, []);
