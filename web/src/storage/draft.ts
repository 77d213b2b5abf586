/**
 * The page's half of `ridgeline/api/storage.py`. It reads what the core asks for, and gathers what
 * the core writes into one change.
 */
import { ask } from "../engine/ask.ts";
import { catalog } from "../engine/catalog.ts";
import type {
  Aside,
  FinishedDeal,
  Found,
  Operations,
  Query,
  StoredResult,
  Writes,
} from "../engine/protocol.ts";
import { type Change, readClock, readWaitingDeal, withDatabase } from "./db.ts";
import { earlierResults, heldResults, latestResults, resultsAfter } from "./results.ts";
import type { Profile, Seat } from "./schema.ts";
import { madeNow } from "./schema.ts";
import { Source } from "./source.ts";
import { editedStash, makeStash, readStashes } from "./stashes.ts";

export type StorageOp = {
  [Op in keyof Operations]: Operations[Op]["reply"] extends { write: Writes } ? Op : never;
}[keyof Operations];
export type Fields<Op extends StorageOp> = Omit<Operations[Op]["request"], "source">;
export type Answer<Op extends StorageOp> = Exclude<Operations[Op]["reply"]["answer"], undefined>;

export class Draft {
  private gathered: Change = {};
  private results = new Map<string, StoredResult>();
  private finished = new Map<string, FinishedDeal>();
  /** Of the waiting deals, as they were read. */
  private revisions = new Map<string, number>();

  constructor(
    private profile: Profile,
    private source = new Source(null),
  ) {}

  /** Undefined if nothing has been written. */
  get change(): Change | undefined {
    if (!Object.keys(this.gathered).length) return undefined;
    const [results, finished] = [[...this.results.values()], [...this.finished.values()]];
    return { ...this.gathered, results, finished };
  }

  async ask<Op extends StorageOp>(op: Op, fields: Fields<Op>): Promise<Answer<Op>> {
    const source = this.source.outline();
    let next = {};
    for (;;) {
      const request = { ...fields, ...next, source, profile: this.profile };
      const { write, read, progress, answer } = await ask(op as StorageOp, request as never);
      await this.write(write);
      if (!read) return answer as Answer<Op>;
      next = { found: await this.read(read), progress };
    }
  }

  async write(writes: Writes): Promise<void> {
    if (!Object.keys(writes).length) return;
    const change = this.gathered;
    this.append("aside", writes.aside);
    if (writes.stash) await this.stash(writes.stash);
    // Always, since its revision guards all that has no revision of its own.
    this.profile = change.profile = { ...this.profile, ...writes.profile };
    for (const result of writes.results ?? []) this.results.set(result.id, result);
    for (const { id } of writes.dropFinished ?? []) this.finished.delete(id);
    for (const deal of writes.finished ?? []) this.finished.set(deal.id, deal);
    for (const [key, deal] of Object.entries(writes.deals ?? {})) {
      const revision = this.revisions.get(key) ?? 0;
      change.deals = { ...change.deals, [key]: { ...deal, revision, ...madeNow() } };
    }
    for (const list of writes.copy ?? [])
      this.append(list, this.source.list(list) as Aside[] | Seat[]);
    for (const edit of writes.editStashes ?? []) {
      const stash = await withDatabase((db) => db.get("shelves", edit.id));
      if (stash) this.append("stashes", [editedStash(stash, edit)]);
    }
    for (const list of ["dropResults", "dropFinished", "dropStashes", "warnings"] as const)
      this.append(list, writes[list]);
  }

  private append<List extends keyof Change>(list: List, entries: Change[List]): void {
    Object.assign(this.gathered, { [list]: [this.gathered[list] ?? [], entries ?? []].flat() });
  }

  private async stash(wanted: NonNullable<Writes["stash"]>): Promise<void> {
    const stored = await withDatabase((db) => db.getAllKeys("deals"));
    const keys = new Set([...stored, ...catalog.games.flatMap((game) => game.keys)]);
    const emptied = [...keys].map(async (key) => {
      const { revision } = await readWaitingDeal(key);
      return [key, { revision }];
    });
    const deals = Object.fromEntries(await Promise.all(emptied));
    const { aside = [] } = this.gathered;
    const stash = await makeStash(wanted, { ...this.profile, aside });
    Object.assign(this.gathered, { deals, empty: true, aside: [] });
    if (stash) this.append("stashes", [stash]);
  }

  /** What has been written counts as stored, but not in a page of results. */
  private async read(query: Query): Promise<Found> {
    const found: Found = { query };
    if (query.source) found.source = this.source.slice(query.source);
    if (query.rivals) {
      const ids = found.source?.map((entry) => String((entry as StoredResult | null)?.id));
      found.rivals = await this.resultsOf(ids ?? []);
    }
    if (query.results) found.results = await this.resultsOf(query.results);
    if (query.counted) found.counted = (await this.resultsOf(query.counted)).map(({ id }) => id);
    if (query.page) found.page = await resultsAfter(...query.page);
    if (query.played) found.played = (await earlierResults(...query.played)).length > 0;
    if (query.deals) found.deals = await this.dealsOf(query.deals);
    if (query.finished) found.finished = await this.finishedPlaces();
    if (query.latest) found.latest = await latestResults(query.latest);
    if (query.save) {
      const { order, id } = query.save;
      found.save = (await withDatabase((db) => db.get("finished", [order, id])))?.save;
    }
    if (query.stashes)
      found.stashes = (await readStashes()).map(({ id, account, name }) => ({ id, account, name }));
    return found;
  }

  private async resultsOf(wanted: string[]): Promise<StoredResult[]> {
    const ids = [...new Set(wanted)];
    const stored = await heldResults(ids.filter((id) => !this.results.has(id)));
    return [...stored, ...ids.flatMap((id) => this.results.get(id) ?? [])];
  }

  private async dealsOf(keys: string[]): Promise<Found["deals"]> {
    const deals: Found["deals"] = {};
    for (const key of keys) {
      const { revision, save, view } = await readWaitingDeal(key);
      this.revisions.set(key, revision);
      if (save) deals[key] = { save, clock: await readClock(key, view?.id) };
    }
    return deals;
  }

  private async finishedPlaces(): Promise<Found["finished"]> {
    const dropped = new Set(this.gathered.dropFinished?.map(({ id }) => id));
    const keys = await withDatabase((db) => db.getAllKeys("finished"));
    const stored = keys.flatMap(([order, id]) => (dropped.has(id) ? [] : [{ order, id }]));
    return [...stored, ...[...this.finished.values()].map(({ order, id }) => ({ order, id }))];
  }
}
