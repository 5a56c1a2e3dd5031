// A route over the picture that its maze was read from.

import { useEffect, useMemo } from "preact/hooks";

import { Line, Overlay, Ring } from "../controls/drawing";
import { useLiveJob } from "../engine/live-job";
import type { Photo, Upload } from "../engine/protocol";
import { useWords } from "../words";

/** The route's width, as a share of the picture's longer side. */
const LINE_SHARE = 1 / 220;

export function PhotoView({ file, photo }: { file: Upload; photo: Photo }) {
  const words = useWords();
  const { result } = useLiveJob("photo", { file });
  const address = useMemo(() => result && URL.createObjectURL(new Blob([result.bytes])), [result]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  const width = LINE_SHARE * Math.max(photo.width, photo.height);
  const tip = 3.6 * width;
  return (
    <>
      {address && <img src={address} alt={words.photo} draggable={false} />}
      <Overlay frame={photo}>
        <Line points={photo.line} look="casing" width={1.8 * width} />
        <Line points={photo.line} look="way" width={width} />
        {photo.starts.map((at) => (
          <Ring key="start" at={at} look="start-mark" radius={2.8 * width} />
        ))}
        {photo.goals.map(([x, y]) => (
          <path
            key="goal"
            class="goal-mark"
            d={`M${x} ${y - tip}l${tip} ${tip} ${-tip} ${tip} ${-tip} ${-tip}z`}
            stroke-width={0.8 * width}
          />
        ))}
      </Overlay>
    </>
  );
}
