/* exported LongList */

/** A list of any length, of which only the rows in sight are elements. */
class LongList {
  /**
   * @param {HTMLElement} viewport
   * @param {number} rowHeight
   * @param {(index: number) => HTMLElement} makeRow
   * @param {(index: number, target: Element) => void} press
   */
  constructor(viewport, rowHeight, makeRow, press) {
    this.viewport = viewport;
    this.rowHeight = rowHeight;
    this.makeRow = makeRow;
    this.count = 0;
    this.current = -1;
    this.rows = element("div", "rows");
    viewport.classList.add("list");
    viewport.append(this.rows);
    viewport.addEventListener("scroll", () => this.draw());
    viewport.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const index = target.closest(".row")?.getAttribute("data-index");
      if (index) {
        press(Number(index), target);
      }
    });
    new ResizeObserver(() => this.draw()).observe(viewport);
  }

  /**
   * @param {number} count
   * @param {number} current the selected row, or -1
   * @param {boolean} follow whether to scroll to it
   */
  show(count, current, follow) {
    this.count = count;
    this.current = current;
    this.rows.style.height = `${count * this.rowHeight}px`;
    if (follow && current >= 0) {
      const { scrollTop, clientHeight } = this.viewport;
      const top = current * this.rowHeight;
      if (top < scrollTop - this.rowHeight || top > scrollTop + clientHeight) {
        this.viewport.scrollTop = top - (clientHeight - this.rowHeight) / 2;
      } else {
        const least = top + this.rowHeight - clientHeight;
        this.viewport.scrollTop = Math.min(Math.max(scrollTop, least), top);
      }
    }
    this.draw();
  }

  draw() {
    const { id, scrollTop, clientHeight } = this.viewport;
    const first = Math.floor(scrollTop / this.rowHeight);
    const end = Math.min(this.count, first + Math.ceil(clientHeight / this.rowHeight) + 1);
    const rows = [];
    for (let index = first; index < end; index++) {
      const row = this.makeRow(index);
      row.classList.add("row");
      row.id = `${id}-${index}`;
      row.style.top = `${index * this.rowHeight}px`;
      row.style.height = `${this.rowHeight}px`;
      row.setAttribute("data-index", String(index));
      row.role = this.viewport.role === "tree" ? "treeitem" : "option";
      row.ariaSelected = String(index === this.current);
      rows.push(row);
    }
    this.rows.replaceChildren(...rows);
    this.viewport.setAttribute("aria-activedescendant", `${id}-${this.current}`);
  }
}
