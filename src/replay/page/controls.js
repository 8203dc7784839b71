// The bar beneath the boards: buttons, scrubber, position and speed.
import { element, setLabel } from "./dom.js";

const ICONS = {
  first: "M6 6h2v12H6zm3 6 9-6v12z",
  back: "m14 5 1.8 1.8L10.6 12l5.2 5.2L14 19l-7-7z",
  play: "M8 5v14l11-7z",
  pause: "M6 5h4v14H6zm8 0h4v14h-4z",
  forward: "M10 5 8.2 6.8l5.2 5.2-5.2 5.2L10 19l7-7z",
  last: "M16 6h2v12h-2zM6 6l9 6-9 6z",
  zoom: "M4 4h6v2H6v4H4zm10 0h6v6h-2V6h-4zM4 14h2v4h4v2H4zm14 0h2v6h-6v-2h4z",
};
const SPEEDS = [0.5, 1, 2, 4, 16, 64, 512];
const SVG = "http://www.w3.org/2000/svg";

export class Controls {
  /** @param {Record<string, string>} words */
  constructor(words) {
    this.words = words;
    this.first = this.button("first");
    this.back = this.button("back");
    this.play = this.button("play");
    this.forward = this.button("forward");
    this.last = this.button("last");
    this.zoom = this.button("zoom");
    this.ticks = element("div", "ticks");
    this.scrubber = Object.assign(element("input", "scrubber"), { type: "range" });
    setLabel(this.scrubber, words.frame);
    this.position = element("span", "position");
    this.speed = element("select", "speed", ...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.speed.value = "1";
    setLabel(this.speed, words.speed);
    this.root = element("div", "controls",
      element("div", "buttons", this.first, this.back, this.play, this.forward, this.last),
      element("div", "scrub", this.ticks, this.scrubber), this.position, this.speed, this.zoom);
  }

  /** @param {keyof typeof ICONS} name */
  button(name) {
    const button = element("button", name);
    this.setIcon(button, name);
    return button;
  }

  /** @type {(button: HTMLElement, name: keyof typeof ICONS) => void} */
  setIcon(button, name) {
    const icon = document.createElementNS(SVG, "svg");
    icon.setAttribute("viewBox", "0 0 24 24");
    icon.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
    button.replaceChildren(icon);
    setLabel(button, this.words[name]);
  }

  /** @param {number} way One speed up, or one down. */
  changeSpeed(way) {
    this.speed.selectedIndex = Math.max(0, Math.min(this.speed.selectedIndex + way, SPEEDS.length - 1));
  }
}
