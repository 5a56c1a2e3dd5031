// Buttons.

import { useRef, useState } from "preact/hooks";

import type { Upload } from "../engine/protocol";
import { copyOf } from "../files";
import { useWords } from "../words";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** Any of `primary`, `quiet` and `icon`. With `icon`, the label is only a tooltip. */
  look?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function Button({ label, icon, look = "", disabled = false, onClick }: ButtonProps) {
  const hidden = look.includes("icon") ? label : undefined;
  // A button that is really disabled would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={look}
      title={hidden}
      aria-label={hidden}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {!hidden && label}
    </button>
  );
}

/** How long a button says that it has copied, in milliseconds. */
const COPIED_TIME = 1500;

export function CopyButton({ label, look, text }: { label: string; look?: string; text: () => string }) {
  const words = useWords();
  const [isDone, setDone] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setDone(true);
      setTimeout(() => setDone(false), COPIED_TIME);
    } catch {
      // A page that is served without HTTPS has no clipboard.
      prompt(label, text());
    }
  }
  return (
    <Button
      icon={isDone ? "done" : "copy"}
      label={isDone ? words.copied : label}
      look={look}
      onClick={() => void copy()}
    />
  );
}

interface FileButtonProps {
  label: string;
  look?: string;
  accept?: string;
  /** Whether a phone should open its camera. */
  isCamera?: boolean;
  multiple?: boolean;
  onFiles: (files: [Upload, ...Upload[]]) => void;
}

export function FileButton({ label, look, accept, isCamera, multiple, onFiles }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const words = useWords();
  return (
    <>
      <Button
        icon={isCamera ? "camera" : "open"}
        label={label}
        look={look}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        accept={isCamera ? "image/*" : accept}
        capture={isCamera ? "environment" : undefined}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          takeFiles(currentTarget.files, onFiles, words.cannotOpen);
          // Otherwise the same file could not be opened twice.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Gives `take` copies of the files, if there are any. A folder, for one, cannot be read. */
export function takeFiles(
  list: FileList | null | undefined,
  take: FileButtonProps["onFiles"],
  failure: string,
) {
  Promise.all(Array.from(list ?? [], copyOf)).then(
    ([first, ...rest]) => first && take([first, ...rest]),
    () => alert(failure),
  );
}
