/** A custom element whose subscriptions end when it leaves the page. */
export class Component extends HTMLElement {
  #life = new AbortController();

  /** Aborted when the element is removed. */
  get signal() {
    return this.#life.signal;
  }

  disconnectedCallback() {
    this.#life.abort();
    this.#life = new AbortController();
  }
}
