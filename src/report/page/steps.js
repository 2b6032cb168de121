/* exported Steps */

/** What happened, a sentence a step, and the source line of the current one. */
class Steps {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.list = new LongList(
      byId("steps"),
      22,
      (index) => this.makeRow(index),
      (index) => view.goTo(index, view.timeline.steps[index].object),
    );
  }

  /** @param {number} index */
  makeRow(index) {
    const { timeline, step, selected, moment } = this.view;
    const { frame, kind, depth, object, text } = timeline.steps[index];
    const sentence = element("span", "sentence", text);
    sentence.style.paddingLeft = `${14 * Math.min(depth, 12)}px`;
    sentence.title = text;
    const fresh = timeline.steps[index - 1]?.frame !== frame;
    const row = element("div", `step ${kind}-step`);
    row.append(element("span", "frame", fresh ? `frame ${frame}` : ""), sentence);
    row.classList.toggle("later", index > step);
    row.classList.toggle("subject", object !== 0 && object === selected);
    if (index === moment) {
      row.append(element("span", "mark died", "harm"));
    }
    return row;
  }

  draw() {
    const { report, timeline, step } = this.view;
    const place = report.places[timeline.steps[step].place - 1];
    byId("source").replaceChildren();
    if (place) {
      byId("source").append(
        element("span", "note", `${place[0]}:${place[1]}`),
        element("code", "", place[2]),
      );
    }
    this.list.show(timeline.steps.length, step, true);
  }
}
