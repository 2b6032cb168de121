/* exported drawInspector */

const EVENTS_SHOWN = 100;
const KEYS = [
  ["← →", "step"],
  ["Shift", "by frames"],
  ["↑ ↓", "object"],
  ["Enter", "fold"],
  ["/", "search"],
];

/**
 * @param {number} flags
 * @param {Record<string, number>} names
 */
function flagMarks(flags, names) {
  const set = Object.keys(names).filter((name) => flags & names[name]);
  return set.map((name) => element("span", `mark ${name}`, name));
}

/**
 * @param {View} view
 * @param {FieldState} field
 */
function makeFieldValue(view, [, text, offset]) {
  if (offset === undefined) {
    return element("dd", "", text);
  }
  // The text is from when the field was last written; its target may have moved or died since.
  const { timeline, step } = view;
  const target = view.selected + offset;
  const link = button("link", timeline.pathAt(target, step), () => view.select(target));
  const dead = timeline.died[target] <= step || text.startsWith("destroyed ");
  return element("dd", "", link, dead ? element("span", "mark died", "destroyed") : "");
}

/**
 * @param {View} view
 * @param {ComponentState} component
 */
function makeComponent(view, [type, flags, fields]) {
  const { holder, singleton, ...others } = ComponentFlag;
  const marks = flagMarks(flags, others);
  if (flags & singleton) {
    const holds = flags & holder;
    const words = holds ? "holds the slot" : "not in the slot";
    marks.push(element("span", holds ? "mark holder" : "mark", words));
  }
  const list = element("dl", "");
  for (const field of fields) {
    list.append(element("dt", "", field[0]), makeFieldValue(view, field));
  }
  return element("div", "component", element("h4", "", type, ...marks), fields.length ? list : "");
}

/** @param {View} view */
function makeEvents(view) {
  const { timeline, step, selected } = view;
  const own = timeline.steps.flatMap(({ object }, index) => (object === selected ? [index] : []));
  const past = own.filter((index) => index <= step).length;
  const first = Math.max(0, past - EVENTS_SHOWN / 2);
  const list = element("div", "events", element("h4", "", plural(own.length, "event")));
  for (const index of own.slice(first, first + EVENTS_SHOWN)) {
    const { frame, text } = timeline.steps[index];
    const event = button(index > step ? "event later" : "event", text, () => view.goTo(index));
    event.prepend(element("span", "frame", String(frame)));
    event.ariaCurrent = String(index === step);
    list.append(event);
  }
  return list;
}

/** @param {View} view */
function describeLife({ timeline, selected }) {
  const born = timeline.born[selected];
  const died = timeline.died[selected];
  const scene = timeline.lineageAt(selected, born)[0];
  const frame = timeline.steps[born].frame;
  const name = timeline.stateAt(scene, born)[1];
  const loaded = !timeline.is(selected, ObjectFlag.spawned);
  const start = loaded ? `Came with ${name} in frame ${frame}` : `Made in frame ${frame}`;
  return died === NEVER
    ? `${start}; still there at the end.`
    : `${start}; ${timeline.causes[selected] || "last seen"} in frame ${timeline.steps[died].frame}.`;
}

/**
 * Shows the selected object as it is at the current step.
 * @param {View} view
 */
function drawInspector(view) {
  const { timeline, step, selected } = view;
  if (!selected) {
    const help = "Select an object in the hierarchy, or a lifeline.";
    const keys = element("dl", "");
    for (const [key, action] of KEYS) {
      keys.append(element("dt", "", key), element("dd", "", action));
    }
    byId("inspector").replaceChildren(element("p", "note", help), keys);
    return;
  }
  const [, name, flags, components] = timeline.stateAt(selected, step);
  const change = timeline.changeAt(selected, step);
  const { inactive, doomed, placeholder } = ObjectFlag;
  const marks = flagMarks(change === "died" ? 0 : flags, { inactive, doomed, placeholder });
  if (change) {
    marks.push(element("span", `mark ${change}`, change));
  }
  byId("inspector").replaceChildren(
    element("h3", "", name, ...marks),
    element("p", "path", timeline.pathAt(selected, step)),
    element("p", "note", describeLife(view)),
    ...components.map((component) => makeComponent(view, component)),
    makeEvents(view),
  );
}
