// A message's text and entities. Offsets are JavaScript's own, and never leave the page.

// A run of letters or of digits, or else one character. Some scripts put no spaces between words.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw`(?:(?![${UNSPACED}])\p{L}\p{M}*)+|\p{N}+|\S\p{M}*`, "gu");

const overlaps = (a, b) => a.start < b.end && b.start < a.end;

export class Message {
  ticked = true;
  text = "";
  entities = [];

  constructor({ parts, ...facts }) {
    Object.assign(this, facts);
    for (const { text, label } of parts) {
      if (label) this.entities.push({ start: this.text.length, end: this.text.length + text.length, label });
      this.text += text;
    }
    this.words = [...this.text.matchAll(WORD)].map((word) => ({ start: word.index, end: word.index + word[0].length }));
  }

  /** The whole words that a range touches, or null if there are none. */
  snapped(range) {
    const touched = this.words.filter((word) => overlaps(word, range));
    return touched.length ? { start: touched[0].start, end: touched.at(-1).end } : null;
  }

  /** The entity at an offset, or else the word, or null. */
  at(offset) {
    const holds = ({ start, end }) => start <= offset && offset <= end;
    return this.entities.find(holds) ?? this.words.find(holds) ?? null;
  }

  /** The span after an arrow key: `step` is 1 or -1. An entity counts as one word. */
  moved(span, step, extend) {
    if (span && extend) {
      const ends = this.words.map((word) => word.end).filter((end) => end > span.start);
      const end = step > 0 ? ends.find((end) => end > span.end) : ends.findLast((end) => end < span.end);
      return { start: span.start, end: end ?? span.end };
    }
    const word = step > 0
      ? this.words.find((word) => !span || word.start >= span.end)
      : this.words.findLast((word) => !span || word.end <= span.start);
    return word ? (this.entities.find((entity) => overlaps(entity, word)) ?? word) : span;
  }

  /** Give the span a label, or none, in place of the entities that it touches. */
  mark(span, label) {
    this.entities = this.entities.filter((entity) => !overlaps(entity, span));
    if (label) this.entities.push({ start: span.start, end: span.end, label });
  }

  /** The text cut at its entities, and at the span that is being marked. */
  parts(span = null) {
    const cuts = span
      ? [...this.entities.filter((entity) => !overlaps(entity, span)), { ...span, selected: true }]
      : [...this.entities];
    const parts = [];
    let position = 0;
    for (const cut of cuts.sort((a, b) => a.start - b.start)) {
      parts.push({ start: position, end: cut.start }, cut);
      position = cut.end;
    }
    return [...parts, { start: position, end: this.text.length }]
      .filter(({ start, end }) => start < end)
      .map((part) => ({ ...part, text: this.text.slice(part.start, part.end) }));
  }
}
