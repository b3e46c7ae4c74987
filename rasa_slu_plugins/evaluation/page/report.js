// Text reaches the page only through `append`, which never reads it as markup.
const FIRST_PAGE = 5;
const NEXT_PAGE = 50;
const TURNS_BEFORE = 3;
const KINDS = {
  errors: (turn) => !turn.predicted.right,
  fixed: (turn) => turn.predicted.right && !turn.alone.right,
  broken: (turn) => !turn.predicted.right && turn.alone.right,
};

const $ = (selector) => document.querySelector(selector);
const messages = JSON.parse($("#conversations").textContent).flatMap((conversation) =>
  conversation.turns.flatMap((turn, index) =>
    turn.expected ? { conversation, turn, index, words: searchable(conversation, turn) } : [],
  ),
);
let unshown = [];

function searchable({ name }, { text, expected, predicted, alone }) {
  const confusion = `“${expected.intent || "(none)"} → ${predicted.intent || "(none)"}”`;
  return [name, text, confusion, ...[expected, predicted, alone].map(line)].join("\n").toLowerCase();
}

function line({ intent, confidence, entities }) {
  return [intent, confidence?.toFixed(2), ...entities].filter(Boolean).join(" ");
}

function element(tag, className, ...children) {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}

function result(title, frame) {
  const verdict = { true: "right", false: "wrong" }[frame.right] ?? "";
  return [element("dt", "", title), element("dd", verdict, line(frame))];
}

function nearest(examples) {
  const item = ({ text, intent, place, similarity }) =>
    element("li", "", element("bdi", "", text), " ", element("b", "", intent ?? ""), " ",
      element("small", "", `${place} (similarity ${similarity.toFixed(2)})`));
  const list = element("ul", "", ...examples.map(item));
  return examples.length ? [element("dt", "", "Nearest examples"), element("dd", "", list)] : [];
}

function card({ conversation, turn, index }) {
  const bubble = (t) => element("div", t === turn ? "user current" : t.speaker, t.text);
  const recent = conversation.turns.slice(Math.max(0, index - TURNS_BEFORE), index + 1);
  const turns = element("div", "turns", ...recent.map(bubble));
  const whole = element("button", "", "Show it all");
  whole.hidden = recent.length === conversation.turns.length;
  whole.onclick = () => {
    turns.replaceChildren(...conversation.turns.map(bubble));
    whole.hidden = true;
  };
  const results = [
    ...result("Expected", turn.expected),
    ...result("With history", turn.predicted),
    ...result("Without history", turn.alone),
    ...nearest(turn.nearest),
  ];
  const title = element("h3", "", conversation.name, whole);
  return element("article", "", title, turns, element("dl", "", ...results));
}

function show(count) {
  $("#cards").append(...unshown.splice(0, count).map(card));
  $("#more").hidden = !unshown.length;
}

function search() {
  const query = $("#search").value.trim().toLowerCase();
  const found = messages.filter(({ words }) => words.includes(query));
  for (const choice of document.getElementsByName("kind")) {
    const ofKind = found.filter(({ turn }) => KINDS[choice.value](turn));
    choice.nextElementSibling.value = ofKind.length;
    if (choice.checked) unshown = ofKind;
  }
  $("#cards").replaceChildren();
  show(FIRST_PAGE);
}

$("#controls").oninput = search;
$("#more").onclick = () => show(NEXT_PAGE);
for (const cell of document.querySelectorAll("#confusions button")) {
  cell.onclick = () => {
    $("#search").value = `“${cell.title}”`;
    $("[value=errors]").checked = true;
    search();
    $("#messages").scrollIntoView();
  };
}
const firstKind = Object.keys(KINDS).find((kind) => messages.some(({ turn }) => KINDS[kind](turn)));
$(`[value=${firstKind ?? "errors"}]`).checked = true;
search();
