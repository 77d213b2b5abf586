/** The page's one way to ask the core. */
import { BUILD } from "./catalog.ts";
import type { Refusal, Replies } from "./protocol.ts";
import { viaServer } from "./server.ts";
import { Trouble } from "./trouble.ts";

export async function ask<Op extends keyof Replies>(op: Op, fields: object): Promise<Replies[Op]> {
  const reply = await viaServer(JSON.stringify({ ...fields, op, build: BUILD }));
  const { error } = reply as { error?: Refusal };
  if (error) throw new Trouble(error.message, error.code, error.about);
  return reply as Replies[Op];
}
