export type { Match } from "./generated.ts";
