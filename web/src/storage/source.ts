/** A file or a server's reply, which the core reads in slices. Nothing in it is checked yet. */
import type { Outline, Slice } from "../engine/protocol.ts";

export class Source {
  constructor(
    private whole: unknown,
    /** Told how much of a list has been read. */
    private onSlice?: (list: string, part: number) => void,
  ) {}

  list(name: string): unknown[] {
    const list = (this.whole as Record<string, unknown> | null)?.[name];
    return Array.isArray(list) ? list : [];
  }

  outline(): Outline {
    const { whole } = this;
    if (Array.isArray(whole)) return { head: [], lengths: {} };
    if (typeof whole !== "object" || !whole) return { head: whole, lengths: {} };
    const lists = Object.entries(whole).filter(([, value]) => Array.isArray(value));
    return {
      head: { ...whole, ...Object.fromEntries(lists.map(([name]) => [name, []])) },
      lengths: Object.fromEntries(lists.map(([name, list]) => [name, list.length])),
    };
  }

  slice({ list, offset, limit, size, without }: Slice): unknown[] {
    this.onSlice?.(list, offset / this.list(list).length);
    let entries = this.list(list).slice(offset, offset + limit);
    if (without) entries = entries.map((entry) => ({ ...(entry as object), [without]: null }));
    if (!size) return entries;
    let used = 0;
    return entries.filter((entry) => {
      const fits = used < size;
      if (fits) used += JSON.stringify(entry).length;
      return fits;
    });
  }
}
