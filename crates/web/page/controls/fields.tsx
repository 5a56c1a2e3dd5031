// Labelled controls. Those named `…Setting` belong to one setting of the form round them.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useId } from "preact/hooks";

import type { Form } from "../engine/protocol";
import type { Changes } from "../form";
import { type SettingName, useWords, valueName } from "../words";
import { Icon, isIconName } from "./icon";

export type Option = readonly [value: string, label: string];

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

interface TextProps {
  placeholder?: string;
  /** The least value of a field for whole numbers. */
  least?: number;
}

export const TextField = ({ label, value, onChange, placeholder, least }: FieldProps & TextProps) => (
  <label class="field">
    <span>{label}</span>
    <input
      {...(least === undefined ? { type: "text" } : { type: "number", inputMode: "numeric", min: least })}
      value={value}
      placeholder={placeholder}
      autocapitalize="off"
      spellcheck={false}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </label>
);

/** A value from an address is shown even if it is not among the options. */
export function SelectField({ label, value, onChange, options }: FieldProps & { options: Option[] }) {
  const id = useId();
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value] as const];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {all.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface RangeProps {
  range: [least: number, most: number, step?: number];
  /** The value in words. */
  shown?: string;
}

export function RangeField({
  label,
  value,
  onChange,
  range: [least, most, step],
  shown,
}: FieldProps & RangeProps) {
  const id = useId();
  return (
    <div class="field range">
      <span>
        <label for={id}>{label}</label>
        <span aria-hidden="true">{shown}</span>
      </span>
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

/** A few options in a row. One whose value is the name of an icon has that icon. */
export function Segments({
  label,
  value,
  onChange,
  options,
  hidesLabel,
}: FieldProps & { options: Option[]; hidesLabel?: boolean }) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class={hidesLabel ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map(([option, label]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {isIconName(option) && <Icon name={option} />}
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const Switch = (props: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) => (
  <label class="switch">
    <input
      type="checkbox"
      checked={props.isOn}
      onChange={(event) => props.onChange(event.currentTarget.checked)}
    />
    {props.label}
  </label>
);

export const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="group">
    <h2>{title}</h2>
    {children}
  </section>
);

export const Folded = ({
  title,
  remark,
  children,
}: {
  title: string;
  remark?: string;
  children: ComponentChildren;
}) => (
  <details class="group">
    <summary>
      {title} <small class="hint">{remark}</small>
    </summary>
    <div>{children}</div>
  </details>
);

export const FormContext = createContext<{ form: Form; change: (changes: Changes) => void }>({
  form: {},
  change: () => undefined,
});

function useSetting(name: SettingName): FieldProps {
  const { form, change } = useContext(FormContext);
  return {
    label: useWords().labels[name],
    value: form[name] ?? "",
    onChange: (value) => change({ [name]: value }),
  };
}

export const TextSetting = ({ name, ...rest }: { name: SettingName } & TextProps) => (
  <TextField {...useSetting(name)} {...rest} />
);

export function SwitchSetting({ name }: { name: SettingName }) {
  const { label, value, onChange } = useSetting(name);
  return <Switch label={label} isOn={value === "true"} onChange={(isOn) => onChange(isOn ? "true" : "")} />;
}

/** A share from 0 to 1. `usual` is what it is unless set. */
export function ShareSetting({ name, usual = 0 }: { name: SettingName; usual?: number }) {
  const { label, value, onChange } = useSetting(name);
  const share = value ? Number(value) : usual;
  return (
    <RangeField
      label={label}
      value={String(share)}
      range={[0, 1, 0.05]}
      shown={`${Math.round(100 * share)}%`}
      onChange={(value) => onChange(Number(value) === usual ? "" : value)}
    />
  );
}

/** `unset` is the label for no value. Without it, the first value is what no value means. */
export function ChoiceSetting({
  name,
  values,
  unset,
}: {
  name: SettingName;
  values: string[];
  unset?: string;
}) {
  const [words, field] = [useWords(), useSetting(name)];
  const options = values.map((value): Option => [value, valueName(words, name, value)]);
  if (unset) return <SelectField {...field} options={[["", unset], ...options]} />;
  const [usual = ""] = values;
  return (
    <SelectField
      label={field.label}
      options={options}
      value={field.value || usual}
      onChange={(value) => field.onChange(value === usual ? "" : value)}
    />
  );
}
