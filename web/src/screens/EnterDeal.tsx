/** Typing or pasting a deal, to play it or have it solved. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ask } from "../core/ask.ts";
import type { Replies } from "../core/protocol.ts";
import { asTrouble } from "../core/trouble.ts";
import { randomId } from "../core/world.ts";
import { readProfile } from "../store/db.ts";
import type { Sitting } from "../table/sitting.ts";
import { Button } from "../ui/controls.tsx";
import { go } from "../ui/route.ts";
import { Sheet } from "../ui/sheets.tsx";
import { Picture, Strip } from "./Picture.tsx";
import { openReview } from "./Review.tsx";

const TYPING_MS = 250;

/** Kept while the page lives, so that closing the dialog doesn't lose 52 typed cards. */
const drafts = new Map<string, string>();

export function EnterDeal({ table }: { table: Sitting }) {
  const { game } = table;
  const text = useSignal(drafts.get(game.id) ?? "");
  const read = useSignal<{ deal?: Replies["read"]; fault?: string }>({});
  useLayoutEffect(() => {
    const typed = text.value;
    drafts.set(game.id, typed);
    read.value = { fault: typed.trim() && read.value.fault };
    const understand = async () => {
      const { settings } = await readProfile();
      return { deal: await ask("read", { game: game.id, text: typed, id: randomId(), settings }) };
    };
    const timer = setTimeout(async () => {
      if (!typed.trim()) return;
      const outcome = await understand().catch((error) => ({ fault: asTrouble(error).message }));
      if (typed === text.value) read.value = outcome;
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [text.value]);
  const { deal, fault } = read.value;
  return (
    <Sheet title="Enter a deal">
      <label class="field">
        The cards of a {game.name} deal
        <textarea
          rows={5}
          data-first
          spellcheck={false}
          autoCorrect="off"
          autocapitalize="off"
          value={text.value}
          placeholder="JD 2D 9H JC 5D 7H 7C 5H …"
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <p class="note">{game.help.typing}</p>
      <p role="status" class={fault ? "outcome failed" : "outcome"}>
        {fault || (deal && "Read like this:")}
      </p>
      {deal && (
        <div class="preview">
          <Picture cards={deal.picture} />
          {deal.piles.map(([name, cards]) => (
            <Strip key={name} name={name} cards={cards} />
          ))}
        </div>
      )}
      <div class="buttons">
        {game.coached && (
          <Button
            icon="hint"
            label="Solve"
            dim={!deal}
            onClick={() => deal && openReview(table, deal.save)}
          />
        )}
        <Button
          icon="play"
          label="Play"
          primary
          dim={!deal}
          onClick={() => deal && go(deal.link)}
        />
      </div>
    </Sheet>
  );
}
