// A box to type or paste in, which gives way to a file's name once a file is opened.

import { useId } from "preact/hooks";

import type { Upload } from "../engine/protocol";
import { LONGEST_TYPED, toUpload } from "../files";
import { useWords } from "../words";
import { Button } from "./button";
import { Icon } from "./icon";

interface Props {
  label: string;
  /** What messages call the text. */
  name: string;
  upload: Upload;
  rows: number;
  placeholder: string;
  onChange: (upload: Upload) => void;
}

export function TextOrFile({ label, name, upload, rows, placeholder, onChange }: Props) {
  const [words, id] = [useWords(), useId()];
  if (typeof upload.data !== "string") {
    return (
      <div class="field">
        <span>{label}</span>
        <div class="file">
          <Icon name="open" />
          <span>{upload.name}</span>
          <small>{words.fileSize(upload.data.size)}</small>
          <Button
            icon="close"
            label={words.closeFile}
            look="quiet icon"
            onClick={() => onChange(toUpload(name, ""))}
          />
        </div>
      </div>
    );
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        wrap="off"
        value={upload.data}
        placeholder={placeholder}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(toUpload(name, event.currentTarget.value))}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text") ?? "";
          if (pasted.length <= LONGEST_TYPED) return;
          event.preventDefault();
          const { value, selectionStart, selectionEnd } = event.currentTarget;
          onChange(toUpload(name, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)));
        }}
      />
    </div>
  );
}
