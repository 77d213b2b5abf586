/** Reading the device's seats at tables with friends. */
import { withDatabase } from "./db.ts";

/** The latest first. */
export const seats = async () =>
  (await withDatabase((db) => db.getAll("seats"))).sort((a, b) => b.used - a.used);
