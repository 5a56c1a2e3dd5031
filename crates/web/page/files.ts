// The user's files, in and out.

import type { MadeFile, Upload } from "./engine/protocol";

/** A text box takes seconds to lay out a longer text, so that is kept as a file. */
export const LONGEST_TYPED = 100_000;
/** The engine refuses a larger file, so none of it is kept but enough to be refused. */
const LARGEST_FILE = 2 ** 26;

const MEDIA_TYPES: Record<string, string> = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  png: "image/png",
};

export const toUpload = (name: string, data: Upload["data"]): Upload => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  name,
  data: typeof data === "string" && data.length > LONGEST_TYPED ? new Blob([data]) : data,
});

export const isBlank = ({ data }: Upload) => typeof data === "string" && !data.trim();

/** The bytes are copied, since the file on the disk may change or go before they are needed again. */
export async function copyOf(file: File): Promise<Upload> {
  return toUpload(file.name, new Blob([await file.slice(0, LARGEST_FILE + 1).arrayBuffer()]));
}

export function download(name: string, { extension, bytes }: MadeFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: MEDIA_TYPES[extension] }));
  link.download = `${name}.${extension}`;
  link.click();
  // Some browsers first ask the user, and only then read the file.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
