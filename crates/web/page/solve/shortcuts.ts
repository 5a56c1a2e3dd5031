// What Solve takes from anywhere on the page: undoing by key, and files that are dropped or pasted.

import { useLayoutEffect } from "preact/hooks";

import { takeFiles } from "../controls/button";
import { toUpload } from "../files";
import { useWords } from "../words";
import { type Drafts, opened, TYPED_NAME } from "./drafts";

/** A text box has its own undoing and pasting. */
const isTyping = ({ target }: Event) =>
  target instanceof Element && target.matches("textarea, [type=text], [type=number]");

export function useShortcuts({ change, undo, redo }: Drafts): void {
  const { cannotOpen } = useWords();
  useLayoutEffect(() => {
    function take(event: Event, data: DataTransfer | null) {
      const text = data?.getData("text");
      // A spreadsheet puts both its cells and a picture of them on the clipboard.
      if (text && event.type === "paste") {
        if (isTyping(event)) return;
        change(opened([toUpload(TYPED_NAME, text)]));
      } else if (data?.files.length) {
        takeFiles(data.files, (files) => change(opened(files)), cannotOpen);
      } else {
        return;
      }
      event.preventDefault();
    }

    function press(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    }

    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener("keydown", press, options);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    document.addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [change, undo, redo, cannotOpen]);
}
