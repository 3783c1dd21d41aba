// Gets a build's files whole, from the browser's store or else the network, and keeps them for the next visit.
// A file's name holds a hash of its content, so no build can be handed another's.
const SILENCE_MS = 20_000;
const HOME = new URL(location.pathname.replace(/\/index\.html$/, "/"), location).href;
const addressOf = file => new URL(file.url, HOME).href;
// Games may share an origin, so each page has a store of its own. A sandboxed frame or plain http has none.
let opened;
const store = () => opened ??= (async () => caches.open(`wickhill ${HOME}`))().catch(() => null);
// Opening the store takes up to a tenth of a second, which a first visit need not wait for.
const VISITED = @@visited_key@@, hasBeenHere = Boolean(wickhill.load(VISITED));
const unkept = new Map();

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, byte => byte.toString(16).padStart(2, "0")).join("");
}

async function readWhole(file, response, onBytes) {
  if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { status: response.status });
  const bytes = new Uint8Array(file.size), reader = response.body.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value); onBytes(size += chunk.length)) {
    if (size + chunk.length > file.size) throw new Error(`more than its ${file.size} bytes arrived`);
    bytes.set(chunk, size);
  }
  if (size < file.size) throw new Error(`${size} bytes arrived, not ${file.size}`);
  if (crypto.subtle && !(await sha256(bytes)).startsWith(file.hash)) throw new Error("it arrived damaged");
  return bytes;
}

async function fromNetwork(file, cache, read) {
  const fetching = new AbortController();
  let timer;
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(() => fetching.abort(new Error("the connection went silent")), SILENCE_MS);
  }
  try {
    heard();
    const response = await fetch(addressOf(file), { cache, signal: fetching.signal });
    const bytes = await read(response, heard);
    unkept.set(addressOf(file), { bytes, type: response.headers.get("Content-Type") ?? "" });
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

// `onBytes` is told how many have arrived. `onResponse` is shown each response before it is read and checked.
async function download(file, { onBytes = () => {}, onResponse = () => {} } = {}) {
  function read(response, heard = () => {}) {
    if (!response) throw new Error("it is not stored");
    onResponse(response);
    return readWhole(file, response, size => (heard(), onBytes(size)));
  }
  const stored = async () => read(await (await store()).match(addressOf(file), { ignoreVary: true }));
  // The browser's own cache may hold a file that was cut, so the second try goes past it.
  const fetched = () => fromNetwork(file, "default", read).catch(() => fromNetwork(file, "reload", read));
  if (hasBeenHere) return stored().catch(fetched);
  return fetched().catch(error => stored().catch(() => { throw error }));
}

// Storing is put off until the game runs. A store that is full costs only a download at the next visit.
async function keepDownloads() {
  for (const [address, { bytes, type }] of unkept) {
    unkept.delete(address);
    await (await store())?.put(address, new Response(bytes, { headers: { "Content-Type": type } })).catch(() => {});
  }
}

// Only a build that is stored whole takes the place of the last, so what plays offline is always one whole build.
async function keepForOffline(files, pictures) {
  await keepDownloads();
  const kept = await store(), addresses = files.map(addressOf);
  const held = new Set((await kept.keys()).map(request => request.url));
  if (!addresses.every(address => held.has(address))) return;
  const page = await fetch(location.pathname), text = await page.text();
  if (!files.every(file => text.includes(file.url))) return; // a newer build has been published meanwhile
  await kept.put(HOME, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  for (const address of [HOME, ...addresses]) held.delete(address);
  await Promise.all([...held].map(address => kept.delete(address)));
  await kept.addAll(pictures);
  await navigator.serviceWorker.register("offline.js");
}

async function inflate(packed, size) {
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter(), reader = readable.getReader(), bytes = new Uint8Array(size);
  writer.write(packed);
  for (let chunk, at = 0; at < size; at += chunk.length) bytes.set(chunk = (await reader.read()).value, at);
  return bytes;
}

// The names and contents in one of the build's zips. Python's zipfile would hold up the page for many frames.
async function* unzip(bytes) {
  const ENTRY = 0x04034b50, HEADER = 30, fields = new DataView(bytes.buffer), decoder = new TextDecoder();
  for (let at = 0; fields.getUint32(at, true) === ENTRY;) {
    const isDeflated = fields.getUint16(at + 8, true) !== 0, size = fields.getUint32(at + 22, true);
    const nameEnd = at + HEADER + fields.getUint16(at + 26, true), start = nameEnd + fields.getUint16(at + 28, true);
    const name = decoder.decode(bytes.subarray(at + HEADER, nameEnd));
    at = start + fields.getUint32(at + 18, true);
    yield [name, isDeflated ? await inflate(bytes.subarray(start, at), size) : bytes.slice(start, at)];
  }
}
