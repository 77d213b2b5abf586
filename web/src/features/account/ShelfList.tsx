/** What players who have signed out left on this device, and erasing it. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Shelf } from "../../storage/schema.ts";
import { Button } from "../../ui/controls.tsx";
import { report, tell } from "../../ui/notices.ts";
import { closeSheet, openSheet, Sheet } from "../../ui/sheets.tsx";
import { AmountRows } from "./AskToAdd.tsx";
import { contentsOf, eraseShelf, readShelves } from "./shelves.ts";
import { link } from "./sync.ts";

function Erase({ shelves }: { shelves: Shelf[] }) {
  const files = shelves.map(contentsOf);
  const erase = async () => {
    for (const shelf of shelves) await eraseShelf(shelf);
    closeSheet();
    tell("Erased.");
  };
  return (
    <Sheet title="Erase it?" small>
      <p>
        This is kept for <bdi>{shelves[0]?.name}</bdi>, with any settings and seats at tables:
      </p>
      <AmountRows
        results={files.flatMap((file) => file.results).length}
        deals={files.flatMap((file) => file.deals).length}
      />
      <p>It may be the only copy. The account, and what the server has of it, stay.</p>
      <div class="buttons">
        <Button label="Keep it" first onClick={closeSheet} />
        <Button label="Erase for good" primary onClick={() => erase().catch(report)} />
      </div>
    </Sheet>
  );
}

export function Shelves() {
  const all = useSignal<Shelf[]>([]);
  const look = () =>
    readShelves().then((read) => {
      all.value = read;
    }, report);
  const own = link.value?.account;
  useLayoutEffect(() => void look(), [own]);
  const accounts = new Set(all.value.map(({ account }) => account));
  return [...accounts].map((account) => {
    if (account === null || account === own) return null;
    const shelves = all.value.filter((shelf) => shelf.account === account);
    return (
      <div class="setting" key={account}>
        <span class="words">
          <span>
            Kept for <bdi>{shelves[0]?.name}</bdi>
          </span>
          <small>It comes back when that account signs in here.</small>
        </span>
        <Button label="Erase" onClick={() => openSheet(<Erase shelves={shelves} />, look)} />
      </div>
    );
  });
}
