// The controls that say which maze to solve, how to read it and how a route may move.

import { CHOICES } from "../choices";
import { FileButton } from "../controls/button";
import {
  ChoiceSetting,
  Folded,
  FormContext,
  Group,
  type Option,
  SelectField,
  SwitchSetting,
  TextSetting,
} from "../controls/fields";
import { TextOrFile } from "../controls/text-or-file";
import { type Changes, changed } from "../form";
import { type SettingName, useWords } from "../words";
import { type Drafts, ofExample, opened, TYPED_NAME, withSource, withText } from "./drafts";
import { type ExampleName, EXAMPLES } from "./examples";

const FACINGS = ["U", "D", "L", "R"];

export function SourceControls({ drafts: { present, change } }: { drafts: Drafts }) {
  const words = useWords();
  const [file] = present.maze.source.files;
  const examples = Object.entries(words.examples).map(([name, label]): Option => [name, label]);
  return (
    <Group title={words.yourMaze}>
      <div class="buttons even">
        <FileButton label={words.openFile} multiple onFiles={(files) => change(opened(files))} />
        <FileButton label={words.takePhoto} isCamera onFiles={(files) => change(opened(files))} />
      </div>
      <TextOrFile
        label={typeof file.data === "string" ? words.pasteMaze : words.openedFile}
        name={TYPED_NAME}
        upload={file}
        rows={6}
        placeholder={words.pasteHint}
        onChange={(file) => change(withText(present, file), "typing")}
      />
      <SelectField
        label={words.example}
        value=""
        options={[["", words.choose], ...examples]}
        onChange={(name) => name && change(ofExample(EXAMPLES[name as ExampleName]))}
      />
    </Group>
  );
}

export function RuleControls({ drafts: { present, change } }: { drafts: Drafts }) {
  const [words, form] = [useWords(), present.rules];
  const hasDiagonals = (moves?: string) => moves === "king" || moves === "octile";
  function changeRules(changes: Changes) {
    const rules = changed(form, changes);
    const unused = {
      corners: hasDiagonals(rules.moves) ? rules.corners : "",
      facing: rules.turn_cost && rules.facing,
    };
    change({ ...present, rules: changed(rules, unused) }, `rules ${Object.keys(changes).join()}`);
  }
  return (
    <FormContext.Provider value={{ form, change: changeRules }}>
      <Group title={words.rules}>
        <ChoiceSetting name="moves" values={CHOICES.moves} />
        {hasDiagonals(form.moves) && (
          <ChoiceSetting name="corners" values={CHOICES.corners} unset={words.automatic} />
        )}
        <div class="row">
          <TextSetting name="break" least={0} placeholder="0" />
          <TextSetting name="turn_cost" placeholder="0" />
        </div>
        {form.turn_cost && <ChoiceSetting name="facing" values={FACINGS} unset={words.any} />}
        <SwitchSetting name="slide" />
      </Group>
    </FormContext.Provider>
  );
}

export function ReadingControls({ drafts: { present, change } }: { drafts: Drafts }) {
  const [words, form] = [useWords(), present.maze.source.reading];
  const changeReading = (changes: Changes) =>
    change(
      withSource(present, { reading: changed(form, changes) }),
      `reading ${Object.keys(changes).join()}`,
    );
  const { automatic, positionHint } = words;
  // These change the answer, so they are told even while their controls are folded away.
  const inForce = Object.entries(form).map(
    ([name, value]) => words.labels[name as SettingName] + (value === "true" ? "" : `: ${value}`),
  );
  return (
    <FormContext.Provider value={{ form, change: changeReading }}>
      <Folded title={words.howToRead} remark={inForce.join(" · ")}>
        <div class="row">
          <TextSetting name="wall" placeholder={automatic} />
          <TextSetting name="floor" placeholder={automatic} />
        </div>
        <div class="row">
          <TextSetting name="start" placeholder={positionHint} />
          <TextSetting name="goal" placeholder={positionHint} />
        </div>
        <div class="row">
          <ChoiceSetting name="from" values={CHOICES.from} unset={automatic} />
          <ChoiceSetting name="unit" values={CHOICES.unit} unset={automatic} />
        </div>
        <div class="row">
          <TextSetting name="skip_lines" least={0} placeholder="0" />
          <TextSetting name="pick" />
        </div>
        <TextSetting name="cost" placeholder="~=5 ^=9" />
        <div class="row">
          <TextSetting name="keys" placeholder="a-f" />
          <TextSetting name="portals" placeholder="XY" />
          <TextSetting name="fire" placeholder="F" />
        </div>
        <SwitchSetting name="weighted" />
        <SwitchSetting name="layers" />
      </Folded>
    </FormContext.Provider>
  );
}
