// All text reaches the page as text nodes or attribute values, so none of it can become markup.

import { Message } from "./message.js";

const FALLBACK = "nlu_fallback";
const NAME = /^[\p{L}\p{N}_.+-]+$/u;
const SUB_INTENT = /^[\p{L}\p{N}_.+-]+\/[\p{L}\p{N}_.+-]+$/u;

let page; // What the server sent last.
let messages = [];
let focused; // The message whose conversation is shown.
let intent;
let span = null; // The text that is being marked. Meanwhile the picker lists entities.

const $ = (selector) => document.querySelector(selector);
const number = (count) => count.toLocaleString("en");
const labelName = (label) => label.filter(Boolean).join(" · ");
const ticked = () => messages.filter((message) => message.ticked);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// Actions

async function send(action, values = {}) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = true;
  try {
    const body = JSON.stringify({ cluster: page?.cluster, ...values });
    const response = await fetch(action, { method: "POST", body });
    const answer = await response.json();
    $("#error").textContent = answer.error ?? "";
    if (response.ok) open(answer);
  } catch {
    $("#error").textContent = "The review has stopped. Earlier decisions are saved. Run `rasa-slu review` again.";
  }
  $("#error").hidden = !$("#error").textContent;
  document.body.ariaBusy = false;
}

function open(answer) {
  page = answer;
  messages = page.messages.map((message) => new Message(message));
  intent = page.intents[0]?.name;
  select(messages[0], null);
}

function decide(intent) {
  const parts = (message) => message.parts().map(({ text, label }) => ({ text, label }));
  const chosen = Object.fromEntries(ticked().map((message) => [message.key, parts(message)]));
  if (ticked().length) send("decide", { intent, messages: chosen });
}

function select(message, newSpan) {
  [focused, span] = [message, newSpan];
  $("#search").value = "";
  document.activeElement.blur();
  draw();
}

function chooseIntent(name) {
  if (!page.intents.some((each) => each.name === name)) page.intents.unshift({ name });
  intent = name;
  select(focused, null);
}

function chooseLabel(label) {
  focused.mark(span, label);
  focused.ticked = focused.isEdited = true;
  // The model has likely made the same mistake in the others, so they must not pass unseen.
  for (const message of messages) message.ticked &&= Boolean(message.isEdited);
  select(focused, null);
}

function toggle(message) {
  message.ticked = !message.ticked;
  select(message, null);
}

function nextCluster() {
  const position = page.clusters.findIndex(({ index }) => index === page.cluster);
  send("show", { cluster: page.clusters[position + 1]?.index ?? null });
}

/** What the picker offers: the matches of the search, or a new name. */
function options() {
  const known = span
    ? page.labels.map((label) => ({
        name: labelName(label),
        isChosen: String(span.label) === String(label),
        choose: () => chooseLabel(label),
      }))
    : page.intents.map((each) => ({
        ...each,
        example: each.name === FALLBACK ? "None of these" : each.example,
        isChosen: each.name === intent,
        choose: () => chooseIntent(each.name),
      }));
  const query = $("#search").value.trim().replaceAll(" ", "_");
  const found = known
    .filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()))
    .sort((a, b) => (b.name === query) - (a.name === query));
  const isName = NAME.test(query) || (!span && SUB_INTENT.test(query));
  if (isName && found[0]?.name !== query) {
    const choose = () => (span ? chooseLabel([query, null, null]) : chooseIntent(query));
    found.push({ name: query, example: span ? "A new entity" : "A new intent", choose });
  }
  return found;
}

// Drawing

function draw() {
  drawFrame();
  $("main").hidden = !focused;
  $("#finished").hidden = Boolean(focused);
  if (!focused) return;
  $("#earlier").replaceChildren(...focused.earlier.map(bubble));
  $("#history").scrollTop = 0;
  $("#messages").replaceChildren(...messages.map(row));
  $("#signs").replaceChildren(...focused.signs.map((sign) => element("li", {}, sign)));
  $("#later").replaceChildren(...focused.later.map(bubble));
  drawPicker();
}

function drawFrame() {
  const { messages: total, decided, saved, corrected } = page.progress;
  $("#progress span").textContent = `${number(decided)} of ${number(total)} messages`;
  Object.assign($("progress"), { max: total, value: decided });
  $("#undo").disabled = !page.canUndo;
  $("#saved").textContent = [
    saved ? `${number(saved)} saved in ${page.file}, ${number(corrected)} of them corrected.` : "Each decision is saved at once.",
    page.outsideDomain.length ? `Add to the domain: ${page.outsideDomain.join(", ")}.` : "",
  ].join(" ");
  $("#finished p").textContent = `Stop the command with Ctrl+C, and train the bot. ${
    decided < total ? "The next review goes on with the other messages." : ""}`;

  $("#useful").ariaPressed = $("#clusters").hidden = page.cluster === null;
  $("#unknown").ariaPressed = page.cluster !== null;
  $("#unknown").disabled = !page.clusters.length;
  $("#unknown b").textContent = page.clusters.length;
  $("#clusters").replaceChildren(...page.clusters.map(({ index, count, text }) => element(
    "button",
    { ariaPressed: index === page.cluster, onclick: () => send("show", { cluster: index }) },
    element("b", {}, number(count)),
    element("bdi", {}, text),
  )));
  $("#clusters [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
}

function bubble({ speaker, text, intent }) {
  return element("div", { className: speaker }, element("bdi", {}, text), intent && element("small", {}, intent));
}

function row(message) {
  const parts = message.parts(message === focused ? span : null).map(({ text, label, selected }) => {
    if (!label && !selected) return text;
    const mark = element("mark", { className: selected ? "selected" : "" }, text);
    mark.dataset.label = label ? labelName(label) : ""; // Shown by CSS, so it cannot be selected.
    return mark;
  });
  const box = { type: "checkbox", checked: message.ticked, ariaLabel: "Include", onchange: () => toggle(message) };
  const node = element(
    "div",
    { className: "message" },
    messages.length > 1 && element("input", box),
    element("p", { dir: "auto" }, ...parts),
    message.count > 1 && element("span", { title: "Messages with these words at this point" }, `×${number(message.count)}`),
  );
  node.classList.toggle("focused", message === focused);
  node.classList.toggle("unticked", !message.ticked);
  return node;
}

function drawPicker() {
  $("#picker h2").textContent = span ? `What is “${focused.text.slice(span.start, span.end)}”?` : "Intent";
  $("#search").placeholder = `Press / to search, or to name a new ${span ? "entity" : "intent"}`;
  $("#options").replaceChildren(...options().map(({ name, example, confidence, isChosen, choose }, index) => {
    const option = element(
      "button",
      { role: "radio", ariaChecked: Boolean(isChosen), onclick: choose },
      element("kbd", {}, index < 9 && String(index + 1)),
      element("span", {}, element("b", {}, name), example && element("small", { dir: "auto" }, example)),
      confidence >= 0.005 && element("output", {}, `${Math.round(100 * confidence)}%`),
    );
    option.style.setProperty("--confidence", confidence ?? 0);
    return option;
  }));
  $("#options").scrollTop = 0;
  $("#options [aria-checked=true]")?.scrollIntoView({ block: "nearest" });

  const { nearest } = focused;
  $("#nearest").hidden = !nearest || Boolean(span);
  if (nearest) {
    $("#nearest").replaceChildren("Nearest example: ", element("q", {}, element("bdi", {}, nearest.text)), " is ", element("b", {}, nearest.intent));
  }
  $("#marking").hidden = !span;
  $("#labelling").hidden = Boolean(span);
  $("#accept").disabled = $("#skip").disabled = !ticked().length;
  $("#accept span").textContent = ticked().length > 1 ? `Save ${ticked().length} messages` : "Save";
}

// Mouse

// The second half of a double click must not decide on a message that nobody has read.
$("#accept").onclick = ({ detail }) => detail < 2 && decide(intent);
$("#skip").onclick = ({ detail }) => detail < 2 && decide(null);
$("#undo").onclick = () => send("undo");
$("#unmark").onclick = () => chooseLabel(null);
$("#cancel").onclick = () => select(focused, null);
$("#useful").onclick = () => send("show", { cluster: null });
$("#unknown").onclick = () => send("show", { cluster: page.clusters[0].index });
$("#search").oninput = drawPicker;

// A drag may end anywhere on the page, so the message is the one in which it began.
$("#messages").onmousedown = ({ target, button }) => {
  const node = target.closest(".message");
  if (!node || button || target.matches("input")) return;
  const message = messages[[...$("#messages").children].indexOf(node)];
  const finish = () => {
    const range = selectedIn(node.querySelector("p"));
    const clicked = target.matches("p, mark") && message.at(range.start);
    getSelection().removeAllRanges();
    select(message, range.start < range.end ? message.snapped(range) : clicked || null);
  };
  addEventListener("mouseup", finish, { once: true });
};

/** The offsets of the browser's selection, cut off at the paragraph's ends. */
function selectedIn(paragraph) {
  const offset = (node, position) => {
    const before = new Range();
    before.selectNodeContents(paragraph);
    if (node && before.comparePoint(node, position) <= 0) before.setEnd(node, position);
    return before.toString().length;
  };
  const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection();
  const ends = [offset(anchorNode, anchorOffset), offset(focusNode, focusOffset)];
  return { start: Math.min(...ends), end: Math.max(...ends) };
}

// Keyboard

function actionFor({ key, shiftKey, target }) {
  const pick = (index) => () => options()[index]?.choose();
  const cancel = () => select(focused, null);
  if (target === $("#search")) return { Enter: pick(0), Escape: () => select(focused, span) }[key];
  // A control that was reached with Tab keeps its own keys.
  if (target.matches("button, input") && (key === "Enter" || key === " ")) return;
  const always = { u: () => send("undo"), c: nextCluster };
  if (!focused) return always[key.toLowerCase()];
  if (/^[1-9]$/.test(key)) return pick(key - 1);
  const word = (step) => () => select(focused, focused.moved(span, step, shiftKey));
  const other = (step) => () => select(messages[messages.indexOf(focused) + step] ?? focused, null);
  const unmark = () => chooseLabel(null);
  return {
    "/": () => $("#search").focus(),
    arrowleft: word(-1),
    arrowright: word(1),
    arrowup: other(-1),
    arrowdown: other(1),
    ...(span
      ? { escape: cancel, delete: unmark, backspace: unmark }
      : { ...always, enter: () => decide(intent), s: () => decide(null), " ": () => messages.length > 1 && toggle(focused) }),
  }[key.toLowerCase()];
}

addEventListener("keydown", (event) => {
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  const action = page && !isModified && actionFor(event);
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not label one message after another.
  if (!event.repeat || event.key.startsWith("Arrow")) action();
});

send("show");
