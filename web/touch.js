// The touch buttons. A finger belongs to the cluster that it lands on, and slides freely within it.
{
  const BITS = { left: 1, right: 2, up: 4, down: 8, pause: 1 << 14 }; // The game adds those for the right thumb.
  const USUAL_ACTIONS = { 16: "jump", 32: "dash" };
  const FINGERTIP = 44; // CSS px
  const DEAD_ZONE = 8; // CSS px around the middle of the pad
  // Down + jump is not a jump, so a running thumb that sags must not count as down.
  const VERTICAL_SLOPE = 1.2, VERTICAL_REACH = 24;
  const { body } = document;
  const [canvas, pad, actions, more] = ["canvas", "pad", "actions", "more"].map(id => document.getElementById(id));
  const WIDTH = canvas.width; // before SDL resizes it
  const isMainlyTouched = matchMedia("(pointer: coarse)").matches;
  const actionButtons = new Map(); // by name
  const button = name => actionButtons.get(name) ?? document.getElementById(`touch-${name}`);
  const fingers = new Map(); // pointer id -> the name of the button under it, or null
  let held = 0, tapped = 0, hasMoved = true;

  function offset(event, name) {
    const box = button(name).getBoundingClientRect();
    return [event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2];
  }

  function direction(event) {
    const [x] = offset(event, "up"), [, y] = offset(event, "left");
    if (Math.abs(y) > Math.max(VERTICAL_REACH, VERTICAL_SLOPE * Math.abs(x))) return y < 0 ? "up" : "down";
    if (Math.abs(x) < DEAD_ZONE) return null;
    return x < 0 ? "left" : "right";
  }

  function nearestAction(event) {
    const distance = name => Math.hypot(...offset(event, name));
    return [...actionButtons.keys()].filter(name => button(name).isConnected).sort((a, b) => distance(a) - distance(b))[0];
  }

  function setTouched(touched) {
    hasMoved ||= touched !== body.classList.contains("touched");
    body.classList.toggle("touched", touched);
  }

  function update() {
    const before = held;
    held = 0;
    for (const name of fingers.values()) held |= BITS[name] ?? 0;
    tapped |= held & ~before;
    for (const [name, bit] of Object.entries(BITS)) button(name).classList.toggle("held", Boolean(held & bit));
  }

  function releaseAll() {
    fingers.clear();
    tapped = 0;
    update();
  }

  for (const [id, buttonAt] of [["pad", direction], ["actions", nearestAction], ["touch-pause", () => "pause"]]) {
    const cluster = document.getElementById(id);
    const track = event => {
      fingers.set(event.pointerId, buttonAt(event));
      update();
    };
    // A touch is captured by the element it lands on, so its moves arrive here wherever it strays.
    cluster.addEventListener("pointerdown", track);
    cluster.addEventListener("pointermove", event => fingers.has(event.pointerId) && track(event));
    // Safari ignores touch-action for its magnifier and its double-tap zoom.
    cluster.addEventListener("touchstart", event => event.preventDefault(), { passive: false });
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, event => fingers.delete(event.pointerId) && update(), true);
  }
  addEventListener("blur", releaseAll);
  addEventListener("pointerdown", event => event.pointerType === "touch" && setTouched(true), true);
  addEventListener("keydown", () => fingers.size || setTouched(false), true);
  addEventListener("fitted", () => { hasMoved = true });
  setTouched(isMainlyTouched);
  for (const type of ["contextmenu", "gesturestart"]) {
    addEventListener(type, event => body.dataset.state === "error" || document.getElementById("text").open || event.preventDefault());
  }

  Object.assign(wickhill, {
    // A tap shorter than a frame still shows once.
    touchButtons() {
      const mask = held | tapped;
      tapped = 0;
      return mask;
    },
    nameTouchButtons(json) {
      const { labels, turn } = JSON.parse(json);
      document.getElementById("turn").textContent = turn;
      for (const [bit, textContent] of Object.entries(labels)) {
        const name = USUAL_ACTIONS[bit] ?? bit;
        BITS[name] = Number(bit);
        actionButtons.set(name, Object.assign(document.createElement("div"), { id: `touch-${name}`, textContent }));
      }
    },
    showTouchButtons(mask) {
      if (!mask) releaseAll();
      body.classList.toggle("playing", Boolean(mask));
      pad.hidden = !(mask & BITS.left);
      actions.hidden = !(mask & BITS.jump);
      // Jump and the next one lie under the thumb, and the others above them. A button that moved would lose its finger.
      [...actionButtons].filter(([name]) => !(mask & BITS[name])).forEach(([, element]) => element.remove());
      [...actionButtons].filter(([name]) => mask & BITS[name]).forEach(([, element], place) => {
        const holder = place < 2 ? actions : more;
        if (element.parentNode !== holder) holder.append(element);
      });
      hasMoved = true;
    },
    touchHasMoved: () => hasMoved,
    // In the picture's px: a fingertip's size, and what the buttons cover. Empty if nothing has moved since the last call.
    touchLayout() {
      if (!hasMoved) return "";
      hasMoved = false;
      const picture = canvas.getBoundingClientRect(), scale = picture.width ? WIDTH / picture.width : 1;
      const covered = [...document.querySelectorAll("[id^=touch-]")]
        .map(element => element.getBoundingClientRect())
        .filter(box => box.width)
        .map(box => [box.left - picture.left, box.top - picture.top, box.width, box.height].map(length => Math.round(length * scale)));
      return JSON.stringify([Math.ceil(FINGERTIP * scale), covered, isMainlyTouched]);
    },
  });
}
