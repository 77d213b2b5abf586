/** The shapes that the core speaks in: those generated from `ridgeline.api`, and parts of them. */
import type { CardView, OptionInfo, Preview, View } from "./generated.ts";

export type * from "./generated.ts";

export type Value = OptionInfo["default"];
export type Tappable = Pick<CardView, "move" | "to" | "legal">;
export type Table = Pick<View, "columns" | "rows" | "open" | "piles" | "digits" | "figures">;
export type Miniature = Preview["picture"];
