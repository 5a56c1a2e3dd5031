// The controls that say which mazes to make. Each drops the settings that would not go with its new value.

import { useContext } from "preact/hooks";

import { CHOICES } from "../choices";
import { Button, FileButton } from "../controls/button";
import {
  ChoiceSetting,
  Folded,
  FormContext,
  Group,
  type Option,
  RangeField,
  Segments,
  SelectField,
  ShareSetting,
  TextField,
  TextSetting,
} from "../controls/fields";
import type { Summary, Upload } from "../engine/protocol";
import { type Changes, changed } from "../form";
import { optionsOf, useWords } from "../words";
import {
  NO_SIZE,
  OWN_FILE,
  shapeOf,
  sideOf,
  type Sides,
  sidesOf,
  sizeOf,
  TILES,
  USUAL_SIDE,
  withSides,
} from "./state";

const WORD = "word";
const AGES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const SIDE_RANGE: [number, number] = [4, 80];
/** An outline in tiles needs a size, and is hard to make out in fewer cells than this. */
const OUTLINE_SIDE = 30;

interface Props {
  /** The maze that is shown, whose size stands in for one that is not set. */
  summary: Summary | undefined;
  mask: Upload | undefined;
  onMask: (mask: Upload) => void;
}

export function MazeControls({ summary, mask, onMask }: Props) {
  const [words, { form, change }] = [useWords(), useContext(FormContext)];
  const shape = shapeOf(form);
  const outline = form.mask_text === undefined ? (form.mask ?? "") : WORD;
  const side = summary ? sideOf(summary.isTiles ? TILES : summary.shape, summary.rows) : USUAL_SIDE;

  /** An outline or an age picks the size, except among tiles, which only a size can ask for. */
  function sizeFor(shape: string, { mask, mask_text, age }: Changes, side: number): Changes {
    if (shape !== TILES) return { ...NO_SIZE, ...(mask || mask_text || age ? {} : sizeOf(shape, side)) };
    return { ...NO_SIZE, ...sizeOf(shape, mask || mask_text ? OUTLINE_SIDE : side) };
  }

  function setShape(shape: string) {
    const keepsAlgorithm = shape === TILES || CHOICES.carving.includes(form.algorithm ?? "");
    change({
      ...sizeFor(shape, form, Math.min(side, SIDE_RANGE[1])),
      ...(keepsAlgorithm ? {} : { algorithm: "", density: "" }),
      shape: shape === "square" || shape === TILES ? "" : shape,
      weave: "",
    });
  }

  const withSize = (changes: Changes, newShape = shape) =>
    change({ ...changes, ...sizeFor(newShape, changed(form, changes), USUAL_SIDE) });

  function setOutline(outline: string) {
    if (outline !== WORD) withSize({ mask: outline, mask_text: "" });
    // Rings cannot hold a word.
    else if (shape === "polar") withSize({ mask: "", mask_text: words.sampleWord, shape: "" }, "square");
    else withSize({ mask: "", mask_text: words.sampleWord });
  }

  const outlines: Option[] = [
    ["", words.noOutline],
    [WORD, words.aWord],
    [OWN_FILE, words.ownPicture],
    ...optionsOf(words, "mask", CHOICES.mask),
  ];
  const ages = AGES.map((age): Option => [String(age), words.age(age)]);
  return (
    <Group title={words.theMaze}>
      <Segments
        label={words.labels.shape}
        value={shape}
        options={optionsOf(words, "shape", [...CHOICES.shape, TILES])}
        onChange={setShape}
      />
      <div class="row">
        <SelectField label={words.labels.mask} value={outline} options={outlines} onChange={setOutline} />
        <SelectField
          label={words.labels.age}
          value={form.age ?? ""}
          options={[["", words.anyAge], ...ages]}
          onChange={(age) => withSize({ age })}
        />
      </div>
      {outline === WORD && (
        // A space stands for no word, so that the field stays while it is empty.
        <TextField
          label={words.labels.mask_text}
          value={form.mask_text?.trimStart() ?? ""}
          onChange={(text) => change({ mask_text: text || " " })}
        />
      )}
      {outline === OWN_FILE && (
        <FileButton label={mask?.name ?? words.choosePicture} onFiles={([file]) => onMask(file)} />
      )}
      {outline !== WORD && <SizeSlider shape={shape} side={side} />}
      <SizeFields summary={summary} shape={shape} />
      <Segments
        label={words.labels.difficulty}
        value={form.difficulty ?? ""}
        options={[["", words.any], ...optionsOf(words, "difficulty", CHOICES.difficulty)]}
        onChange={(difficulty) => change({ difficulty })}
      />
    </Group>
  );
}

function SizeSlider({ shape, side }: { shape: string; side: number }) {
  const [words, { form, change }] = [useWords(), useContext(FormContext)];
  const rows = Number(form.rings ?? sidesOf(form).rows);
  function setSide(side: string) {
    const size = sizeOf(shape, Number(side));
    change(size.rings ? size : withSides(form, { ...sidesOf(size), layers: sidesOf(form).layers }));
  }
  return (
    <RangeField
      label={words.labels.cells}
      value={String(rows ? sideOf(shape, rows) : side)}
      range={[...SIDE_RANGE, shape === "polar" ? 2 : 1]}
      onChange={setSide}
    />
  );
}

function SizeFields({ summary, shape }: { summary: Summary | undefined; shape: string }) {
  const [words, { form, change }] = [useWords(), useContext(FormContext)];
  if (shape === "polar") return <TextSetting name="rings" least={1} placeholder={summary?.rows.toString()} />;
  const sides = sidesOf(form);
  const field = (name: keyof Sides) => (
    <TextField
      label={words.sides[name]}
      least={1}
      value={sides[name]}
      placeholder={summary?.[name].toString()}
      onChange={(value) => change(withSides(form, { ...sides, [name]: value }))}
    />
  );
  const takesLayers = (shape === "square" || shape === TILES) && !(form.mask ?? form.mask_text ?? form.weave);
  return (
    <div class="row">
      {field("rows")}
      {field("cols")}
      {(takesLayers || sides.layers) && field("layers")}
    </div>
  );
}

export function MoreControls({
  font,
  onFont,
}: {
  font: Upload | undefined;
  onFont: (font?: Upload) => void;
}) {
  const [words, { form, change }] = [useWords(), useContext(FormContext)];
  const [shape, algorithm] = [shapeOf(form), form.algorithm ?? CHOICES.algorithm[0] ?? ""];

  function setAlgorithm(algorithm: string) {
    const needsTiles = !CHOICES.carving.includes(algorithm);
    change({
      ...(needsTiles && shape !== TILES ? { ...NO_SIZE, ...sizeOf(TILES, OUTLINE_SIDE), shape: "" } : {}),
      ...(needsTiles ? { braid: "", weave: "" } : {}),
      algorithm: algorithm === CHOICES.algorithm[0] ? "" : algorithm,
      density: "",
    });
  }

  return (
    <Folded title={words.moreOptions}>
      <SelectField
        label={words.labels.algorithm}
        value={algorithm}
        options={optionsOf(words, "algorithm", CHOICES.algorithm)}
        onChange={setAlgorithm}
      />
      {CHOICES.carving.includes(algorithm) ? (
        <ShareSetting name="braid" />
      ) : (
        <TextSetting name="density" placeholder={words.densityHint} />
      )}
      {(shape === "square" || form.weave) && <ShareSetting name="weave" />}
      <div class="row">
        <ChoiceSetting name="ends" values={CHOICES.ends} />
        <ChoiceSetting name="require" values={CHOICES.require} />
      </div>
      <div class="row">
        <TextSetting name="min_steps" least={0} />
        <TextSetting name="max_steps" least={0} />
      </div>
      <TextSetting name="seed" />
      <div class="buttons">
        <FileButton
          label={font?.name ?? words.chooseFont}
          accept=".ttf,.otf,.ttc"
          onFiles={([file]) => onFont(file)}
        />
        {font && <Button icon="close" label={words.closeFile} look="quiet icon" onClick={() => onFont()} />}
      </div>
    </Folded>
  );
}
