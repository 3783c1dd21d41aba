// Fits the picture to the frame, and offers fullscreen.
{
  const { width: WIDTH, height: HEIGHT } = document.getElementById("canvas");
  // A whole scale gives even pixels; it is taken when it gives up no more of the frame than this.
  const MOST_GIVEN_UP = 0.05;
  const root = document.documentElement;

  function fit() {
    const area = document.getElementById("safe-area").getBoundingClientRect();
    const ratio = devicePixelRatio;
    // The half pixel forgives a frame whose size was rounded down to CSS pixels.
    const most = Math.min((area.width * ratio + 0.5) / WIDTH, (area.height * ratio + 0.5) / HEIGHT);
    const scale = Math.floor(most) >= most * (1 - MOST_GIVEN_UP) ? Math.floor(most) : most;
    const width = Math.floor(WIDTH * scale), height = Math.floor(HEIGHT * scale);
    // An upright phone keeps its lower part for the thumbs.
    const spaceAbove = matchMedia("(orientation: portrait) and (pointer: coarse)").matches ? 0.2 : 0.5;
    const left = Math.round(area.left * ratio + (area.width * ratio - width) / 2);
    const top = Math.round(area.top * ratio + (area.height * ratio - height) * spaceAbove);
    for (const [name, pixels] of Object.entries({ left, top, width, height })) {
      root.style.setProperty(`--${name}`, `${pixels / ratio}px`);
    }
    dispatchEvent(new Event("fitted"));
  }

  // Dragging a window to another monitor changes the ratio and nothing else.
  function followRatio() {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  }
  followRatio();
  new ResizeObserver(fit).observe(document.getElementById("safe-area"));

  async function toggleFullscreen() {
    if (document.fullscreenElement) return document.exitFullscreen();
    await root.requestFullscreen({ navigationUI: "hide" });
    await screen.orientation.lock("landscape");
  }

  Object.assign(wickhill, {
    // False on an iPhone, and in a frame that does not allow it.
    canFullscreen: () => Number(Boolean(document.fullscreenEnabled)),
    isFullscreen: () => Number(Boolean(document.fullscreenElement)),
    // Browsers refuse without a recent key or tap, and only phones lock their orientation.
    toggleFullscreen() { toggleFullscreen().catch(() => {}) },
  });
}
