import { create } from './dom.js';

/** A param's limits guard against nonsense and may be vast, so a slider stays near the default. */
function slider(name, value, min = -Infinity, max = Infinity, onInput) {
  const reach = 4 * Math.abs(value) || 1;
  const isNarrow = max - min <= 4 * reach;
  const input = create('input', {
    type: 'range',
    ariaLabel: name,
    step: 'any',
    min: isNarrow ? min : Math.max(min, value - reach),
    max: isNarrow ? max : Math.min(max, value + reach),
    value,
    oninput: () => onInput(Number(input.valueAsNumber.toPrecision(3))),
  });
  return input;
}

function numberInputs(name, param, value, onInput) {
  const components = [value].flat();
  const pick = (key, i) => param[key]?.[i] ?? param[key];
  return components.map((component, i) => {
    const label = components.length > 1 ? `${name}.${'xyzw'[i]}` : name;
    return slider(label, component, pick('min', i), pick('max', i), (number) => {
      components[i] = number;
      onInput(components.length > 1 ? [...components] : number);
    });
  });
}

/** The browser's picker has no alpha, so the colour keeps its own. */
function colorInputs(name, value, onInput) {
  const hex = value.length <= 5 ? value.replace(/\w/g, '$&$&') : value;
  const oninput = ({ target }) => onInput(target.value + hex.slice(7));
  return [create('input', { type: 'color', ariaLabel: name, value: hex.slice(0, 7), oninput })];
}

/** A control for each of an effect's params, but for those that the player sets. */
export function paramControls(params, onChange) {
  const own = Object.entries(params).filter(([, { pointer, viewSize }]) => !pointer && !viewSize);
  return own.map(([name, param]) => {
    const value = param.default;
    const output = create('output', {}, String(value));
    const onInput = (changed) => {
      output.value = String(changed);
      onChange(name, changed);
    };
    const inputs =
      typeof value === 'string'
        ? colorInputs(name, value, onInput)
        : numberInputs(name, param, value, onInput);
    return create('div', { className: 'param', title: param.description ?? '' }, name, output, ...inputs);
  });
}
