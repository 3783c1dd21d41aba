// All that Python calls is on window.wickhill. Only ASCII strings and small numbers cross alike on both runtimes.
{
  const { body, title } = document;
  const element = id => document.getElementById(id);
  // The address is hidden while the game loads, so a reload meanwhile finds it in the history's state.
  const asked = new URL(attempt(() => history.state?.address) ?? location.href), query = asked.search;
  let { href: address, hash: fragment } = asked;
  const STALL_MS = 30_000;
  const isFramed = top !== window;
  let stallTimer, loaded = 0, wasHidden = false, takesWheel = false;

  // A sandboxed frame throws on history and on storage alike.
  function attempt(action, otherwise) {
    try { return action() } catch { return otherwise }
  }
  const showAddress = (url, state = null) => attempt(() => history.replaceState(state, "", url));
  // pygbag reads the query as a command line, and would run a script that it names.
  showAddress(location.pathname, { address });

  function explain(heading, detail) {
    element("trouble-heading").textContent = heading;
    element("trouble-detail").textContent = detail;
  }

  // Someone may be typing in the page around the frame by now.
  function focusUnlessElsewhere(id) {
    if (!isFramed || document.hasFocus()) element(id).focus({ preventScroll: true });
  }

  function syncAudio() {
    const audio = wickhill.audioContext();
    if (audio) (document.hidden || body.dataset.state === "error" ? audio.suspend() : audio.resume()).catch(() => {});
  }

  window.wickhill = {
    query: () => query,
    newFragment() {
      const answer = fragment;
      fragment = "";
      return answer;
    },
    // A frame's own address is not one to send: its host may change it, or refuse to show it alone.
    linkAddress: () => wickhill.site() ? new URL(wickhill.site()).href : isFramed ? "" : address.split(/[?#]/)[0],
    report(json) { wickhill.status = JSON.parse(json) },
    load: key => attempt(() => localStorage.getItem(key) ?? "", ""),
    store: (key, text) => attempt(() => (localStorage.setItem(key, text), 1), 0),
    remove(key) { attempt(() => localStorage.removeItem(key)) },

    // WebKit keeps what a frame on another site stores only until it quits. Every browser on an iPhone is WebKit.
    storageLasts: () => Number(!navigator.vendor?.startsWith("Apple") || attempt(() => top.origin === origin, false)),
    takeWheel(wanted) { takesWheel = Boolean(wanted) },

    // Whether `hidden`, `newFragment` or `touchLayout` has anything to say. One call a frame is cheaper than three.
    hasNews: () => Number(wasHidden || document.hidden || fragment !== "" || wickhill.touchHasMoved()),

    // No frame runs in a hidden tab, so Python can only learn of it afterwards.
    hidden() {
      const answer = wasHidden || document.hidden;
      wasHidden = false;
      return Number(answer);
    },

    progress(fraction) {
      loaded = Math.max(loaded, fraction);
      element("loading").style.setProperty("--loaded", loaded);
      element("wick").setAttribute("aria-valuenow", Math.floor(100 * loaded));
      body.classList.remove("stalled");
      clearTimeout(stallTimer);
      stallTimer = setTimeout(() => {
        if (body.dataset.state !== "loading") return;
        explain("This is taking a long time", "The game is still loading. You can wait, or try again.");
        body.classList.add("stalled");
      }, STALL_MS);
    },

    ready() {
      if (body.dataset.state !== "loading") return;
      body.dataset.state = "running";
      document.title = title; // SDL has named it "pygame window"
      showAddress(address);
      focusUnlessElsewhere("canvas");
    },

    fail(text) {
      if (body.dataset.state === "error") return; // the first error is the cause
      explain(body.dataset.state === "running" ? "The game has stopped" : "The game could not start", text);
      body.dataset.state = "error";
      showAddress(address);
      syncAudio();
      element("trouble-detail").scrollTop = element("trouble-detail").scrollHeight; // a traceback ends on its cause
      focusUnlessElsewhere("retry");
    },

    // Each loader says where its runtime keeps SDL's.
    audioContext: () => undefined,
  };

  element("retry").addEventListener("click", () => {
    showAddress(address);
    location.reload();
  });
  addEventListener("hashchange", () => {
    fragment = location.hash;
    address = address.split("#")[0] + fragment;
  });
  document.addEventListener("visibilitychange", () => {
    wasHidden ||= document.hidden;
    syncAudio();
  });
  // Turning a phone moves the buttons from under the thumbs, so it counts as looking away.
  screen.orientation?.addEventListener("change", () => { wasHidden = true });
  // Or an iPhone's silent switch mutes the game, as it does not mute a video.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  // SDL wakes audio on touchstart, which browsers do not count as a gesture.
  for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, syncAudio, true);
  // SDL cancels the click, and with it the focus that a frame needs for keys.
  addEventListener("pointerdown", () => {
    if (body.dataset.state === "running" && !element("text").open) element("canvas").focus({ preventScroll: true });
  }, true);

  // SDL listens on the window and cancels nearly every key; these listeners run before its own.
  const SCROLLING = /^(Arrow.*|Space|Page(Up|Down)|Home|End)$/;
  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, event => {
      if (element("text").open) {
        event.stopImmediatePropagation();
        return wickhill.fieldKey(event);
      }
      const pressesRetry = event.target === element("retry") && event.code === "Space";
      if (SCROLLING.test(event.code) && !pressesRetry) event.preventDefault();
      const forBrowser = event.metaKey || ["F5", "F11", "F12"].includes(event.code) || (event.ctrlKey && /^[rl0=+-]$/.test(event.key));
      if (forBrowser || body.dataset.state !== "running") event.stopImmediatePropagation();
    }, true);
  }

  // SDL would cancel every turn of the wheel, and the page around the frame could not be scrolled.
  addEventListener("wheel", event => takesWheel || event.stopImmediatePropagation(), true);

  document.documentElement.classList.toggle("framed", isFramed);
  // The frame has only just been opened, which is the one moment when the keys are surely meant for it.
  element("canvas").focus({ preventScroll: true });
  wickhill.progress(0);
}
