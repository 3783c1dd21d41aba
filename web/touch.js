// The touch buttons. A finger belongs to the cluster that it lands on, and slides freely within it.
{
  const BITS = { left: 1, right: 2, up: 4, down: 8, jump: 16, dash: 32, pause: 64 };
  const DEAD_ZONE = 8; // CSS px around the middle of the pad
  // Down + jump is not a jump, so a running thumb that sags must not count as down.
  const VERTICAL_SLOPE = 1.2, VERTICAL_REACH = 24;
  const { body } = document;
  const button = name => document.getElementById(`touch-${name}`);
  const fingers = new Map(); // pointer id -> the name of the button under it, or null
  let held = 0, tapped = 0;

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

  const nearerAction = event => Math.hypot(...offset(event, "jump")) <= Math.hypot(...offset(event, "dash")) ? "jump" : "dash";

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

  for (const [id, buttonAt] of [["pad", direction], ["actions", nearerAction], ["touch-pause", () => "pause"]]) {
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
  addEventListener("pointerdown", event => event.pointerType === "touch" && body.classList.add("touched"), true);
  addEventListener("keydown", () => fingers.size || body.classList.remove("touched"), true);
  for (const type of ["contextmenu", "gesturestart"]) {
    addEventListener(type, event => body.dataset.state === "error" || event.preventDefault());
  }

  Object.assign(wickhill, {
    // A tap shorter than a frame still shows once.
    touchButtons() {
      const mask = held | tapped;
      tapped = 0;
      return mask;
    },
    showTouchButtons(shown) {
      if (body.classList.contains("playing") && !shown) releaseAll();
      body.classList.toggle("playing", Boolean(shown));
    },
  });
}
