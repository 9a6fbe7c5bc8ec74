
// The served page. The server keeps nothing, so each request sends the files again. The audit's own script comes first.
const byId = id => document.getElementById(id);
const counted = (count, noun) => `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
const boxes = () => [...document.querySelectorAll("[name=correction]")];
const RETRIES = 12;

/** What the audit on show was made from: its form's entries, and its style. */
let checked = null;
/** Aborts the work that is under way, if any is. */
let running = null;

class Refused extends Error {}

const authorization = () => (byId("token").value ? { Authorization: `Bearer ${byId("token").value.trim()}` } : {});

/** A copy, since a file that its author saves again can no longer be read, or no longer fits the audit. */
async function copyOf(file) {
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    throw new Refused(`${file.name} cannot be read, or has changed. Choose it again; send a folder as a zip.`);
  }
}

/** Text from a word processor has lost its italics, and is not to be given Markdown's asterisks for them. */
function endingOf(text) {
  if (/\\begin\{(document|thebibliography)\}|\\cite[a-z]*[[{]/.test(text)) return "tex";
  if (/^\s*(%.*\s+)*@\w+\s*\{/.test(text)) return "bib";
  return /^#{1,6} |^```|\*[^*\s][^*\n]*\*|\[[\^@]|\]\(|<(sup|i|em)>/m.test(text) ? "md" : "txt";
}

async function entries() {
  const pasted = byId("text").value;
  const file = byId("file").files[0] ?? (pasted.trim() && new File([pasted], `pasted.${endingOf(pasted)}`));
  if (!file) throw new Refused("Choose a manuscript, or paste its text.");
  const all = [["file", await copyOf(file)], ["online", byId("online").checked]];
  for (const library of byId("library").files) all.push(["library", await copyOf(library)]);
  for (const author of byId("authors").value.split(";")) all.push(["author", author]);
  all.push(["main", byId("main").value], ["encoding", byId("file").files[0] ? byId("encoding").value : "UTF-8"]);
  return all;
}

/** One request. Only XMLHttpRequest tells how far an upload has come. */
function send(operation, fields, doing) {
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `api/${operation}`);
    request.responseType = "blob";
    for (const header of Object.entries(authorization())) request.setRequestHeader(...header);
    request.upload.onprogress = ({ loaded, total }) => (byId("progress").value = loaded / total);
    request.upload.onload = () => {
      byId("progress").removeAttribute("value");
      byId("status").textContent = doing;
    };
    request.onload = () => resolve(request);
    request.onerror = () => reject(new Refused("The server does not answer. Is citegate serve still running?"));
    request.onabort = () => reject(new Refused("Cancelled."));
    running.signal.onabort = () => request.abort();
    byId("status").textContent = "Sending…";
    request.send(form);
  });
}

async function post(operation, fields, doing) {
  let reply = await send(operation, fields, doing);
  for (let tries = 0; reply.status === 503 && tries < RETRIES; tries++) {
    byId("status").textContent = "The server is busy. Waiting for a turn…";
    await new Promise((resolve, reject) => {
      running.signal.onabort = () => reject(new Refused("Cancelled."));
      setTimeout(resolve, 1000 * reply.getResponseHeader("Retry-After"));
    });
    reply = await send(operation, fields, doing);
  }
  if (reply.status === 200) return reply;
  const manuscripts = reply.getResponseHeader("Citegate-Manuscripts");
  if (manuscripts) {
    byId("main").replaceChildren(...manuscripts.split(",").map(path => new Option(decodeURIComponent(path))));
    byId("choosing").hidden = false;
    ask("main", "This zip holds several manuscripts. Choose one, and check again.");
  }
  if (reply.status === 401) {
    byId("locked").hidden = false;
    ask("token", byId("token").value ? "That is not this server's token." : "Enter this server's token, and check again.");
  }
  const line = await reply.response.text();
  if (line.includes("--encoding")) ask("encoding", `${line.split(";")[0]}. If it is a text file, choose its encoding and check again.`);
  throw new Refused(line);
}

function ask(field, line) {
  if (byId("ask").hidden) show("ask");
  focusOn(field);
  throw new Refused(line);
}

/** Runs one piece of work at a time, and shows the line that it ends with. */
async function work(task) {
  if (running) return;
  const busy = on => {
    running = on ? new AbortController() : null;
    byId("progress").hidden = byId("cancel").hidden = !on;
    for (const id of ["check", "fix", "convert", "again", "back"]) byId(id).ariaDisabled = on;
  };
  byId("problem").textContent = "";
  busy(true);
  try {
    byId("status").textContent = await task();
  } catch (failure) {
    byId("status").textContent = "";
    byId("problem").textContent = failure.message;
    if (!(failure instanceof Refused)) throw failure;
  } finally {
    busy(false);
  }
}

/** Any fragment in the address means the audit, so that Back leads to the form and Forward to the ticks as they were left. */
function render() {
  const audited = Boolean(checked && location.hash);
  const turned = byId("ask").hidden !== audited;
  byId("ask").hidden = byId("check").hidden = audited;
  byId("audit").hidden = byId("fix").hidden = byId("again").hidden = !audited;
  byId("convert").hidden = !audited || !checked.style.value;
  byId("back").hidden = audited || !checked;
  const heading = byId(audited ? "audit" : "ask").querySelector("h1");
  document.title = audited ? `${heading.textContent} – citation audit` : "citegate";
  if (turned) heading.focus();
}

function show(page) {
  const address = page === "audit" ? "#audit" : location.pathname;
  if (byId(page).hidden) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  render();
  byId(page).querySelector("h1").focus();
  scrollTo(0, 0);
}

function focusOn(id) {
  byId(id).closest("details")?.setAttribute("open", "");
  byId(id).focus();
}

/** Follows a link in a piece of advice. One that names a style checks again under it. */
async function followAdvice({ dataset: { control }, value }) {
  if (value && !checked.style.value) {
    byId("search").value = value;
    await findStyles();
    byId("style").value = value;
    await check(checked.fields);
  }
  if (control === "convert" && checked.style.value) byId("convert").focus();
  else if (!value) {
    show("ask");
    focusOn(["style", "convert"].includes(control) ? "search" : control);
    if (control === "convert") return "Choose the style and check again. You can then convert to it.";
  }
  return "";
}

/** Brings the buttons, each rule's own box and the manuscript's margin into line with the ticks. */
function label() {
  const all = boxes();
  const ticked = all.filter(box => box.checked).length;
  for (const kind of document.querySelectorAll("[name=kind]")) {
    const own = all.filter(box => box.dataset.rule === kind.value);
    kind.checked = own.every(box => box.checked);
    kind.indeterminate = !kind.checked && own.some(box => box.checked);
  }
  for (const link of document.querySelectorAll(".margin .corrected a")) {
    link.classList.toggle("declined", !byId(link.hash.slice(1)).querySelector("input").checked);
  }
  byId("fix").textContent = ticked ? `Download with ${counted(ticked, "correction")}` : "Download without corrections";
  byId("convert").textContent = `Convert to ${checked.style.text}`;
}

function save(reply) {
  const name = decodeURIComponent(reply.getResponseHeader("Content-Disposition").split("UTF-8''")[1]);
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(reply.response), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const [made, errors, warnings] = ["Corrections", "Errors", "Warnings"].map(kind => reply.getResponseHeader(`Citegate-${kind}`));
  return `Saved ${name} with ${counted(made, "change")}. Left for you: ${counted(errors, "error")}, ${counted(warnings, "warning")}.`;
}

const lookingUp = fields => fields.some(([name, value]) => name === "online" && value);
const doing = (verb, fields) => (lookingUp(fields) ? `${verb}, and asking the registries. A long list takes a minute or two…` : `${verb}…`);

async function check(fields) {
  await searching;
  const { value, text } = byId("style").selectedOptions[0];
  const reply = await post("check", [...fields, ["style", value], ["format", "article"]], doing("Checking", fields));
  const page = new DOMParser().parseFromString(await reply.response.text(), "text/html");
  checked = { fields, style: { value, text } };
  byId("audit").replaceChildren(page.querySelector("article"));
  label();
  show("audit");
  return "";
}

byId("ask").addEventListener("submit", event => {
  event.preventDefault();
  work(async () => check(await entries()));
});

byId("fix").addEventListener("click", () =>
  work(async () => {
    const ids = ticked => new Blob([boxes().filter(box => box.checked === ticked).map(box => box.value).join(" ")]);
    const choice = ids(false).size ? [["accept", ids(true)], ["decline", ids(false)]] : [];
    const wanted = boxes().filter(box => box.checked).length;
    const reply = await post("fix", [...checked.fields, ["style", checked.style.value], ...choice], doing("Correcting", checked.fields));
    const dropped = wanted - reply.getResponseHeader("Citegate-Corrections");
    const why = choice.length ? "needed one that you unticked" : "rested on a look-up that now gave another answer";
    return save(reply) + (dropped > 0 ? ` Left out: ${counted(dropped, "ticked correction")}, which ${why}.` : "");
  }));

byId("convert").addEventListener("click", () =>
  work(async () => save(await post("convert", [...checked.fields, ["to", checked.style.value]], doing("Converting", checked.fields)))));

byId("again").addEventListener("click", () => work(async () => (show("ask"), "")));
byId("back").addEventListener("click", () => work(async () => (show("audit"), "")));
addEventListener("popstate", render);
byId("cancel").addEventListener("click", () => running.abort());
byId("audit").addEventListener("change", ({ target }) => {
  if (target.name === "kind") for (const box of boxes()) if (box.dataset.rule === target.value) box.checked = target.checked;
  label();
});
byId("audit").addEventListener("click", ({ target }) => {
  if (target.matches("a.external, a.external *")) target.closest("a").target = "_blank";
  if (target.dataset.control) work(() => followAdvice(target));
  if (!target.dataset.tick) return;
  for (const box of boxes()) box.checked = target.dataset.tick === "all";
  label();
});

// A file and pasted text stand in for each other.
function forgetTheLast() {
  byId("main").replaceChildren();
  byId("choosing").hidden = true;
  byId("problem").textContent = "";
}
byId("file").addEventListener("change", forgetTheLast);
byId("text").addEventListener("input", () => {
  byId("file").value = "";
  forgetTheLast();
});

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, event => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop" && !running) take([...event.dataTransfer.files], event.target === byId("library"));
  });
}

/** Of several dropped files, those that look like libraries are taken as such. */
function take(files, ontoLibrary) {
  const isLibrary = file => ontoLibrary || (files.length > 1 ? /\.(bib|ris|json|ya?ml)$/i : /\.(ris|json)$/i).test(file.name);
  const manuscripts = files.filter(file => !isLibrary(file));
  show("ask");
  forgetTheLast();
  if (manuscripts.length > 1) {
    byId("problem").textContent = "Drop one manuscript at a time, or a project as a zip.";
    return;
  }
  for (const [id, chosen] of [["file", manuscripts], ["library", files.filter(isLibrary)]]) {
    const list = new DataTransfer();
    for (const file of chosen) list.items.add(file);
    if (chosen.length) byId(id).files = list.files;
  }
}

let searches = 0;
async function findStyles() {
  const search = ++searches;
  const words = byId("search").value.trim();
  const reply = await fetch(`api/styles?q=${encodeURIComponent(words)}`, { headers: authorization() }).catch(() => null);
  if (reply?.status === 401) byId("locked").hidden = false;
  const styles = reply?.ok ? await reply.json() : [];
  if (search !== searches) return;
  byId("style").replaceChildren(byId("style").options[0], ...styles.map(({ id, title }) => new Option(title, id)));
  byId("style").selectedIndex = words && styles.length ? 1 : 0;
  const none = reply?.ok ? "No style has these words." : reply ? "Enter this server's token to search." : "The server does not answer.";
  byId("found").textContent = !words ? "" : styles.length ? "The closest match is chosen; the list has the others." : none;
}
byId("search").addEventListener("input", () => (searching = findStyles()));
byId("search").addEventListener("keydown", event => event.key === "Enter" && (event.preventDefault(), byId("style").focus()));
byId("token").addEventListener("change", () => byId("style").length === 1 && (searching = findStyles()));
let searching = findStyles();
