// Text in and out of the game, through a real field: a frame on another site may not use the clipboard API.
{
  const [dialog, field, file] = ["text", "text-field", "text-file"].map(id => document.getElementById(id));
  const part = name => document.getElementById(`text-${name}`);
  const LARGEST_FILE = 16 << 20;
  let answer = null, request, chosen;

  function finish(text) {
    answer = text;
    dialog.close();
  }

  function selectAll() {
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, field.value.length); // select() does nothing on an iPhone
  }

  const actions = {
    copy() {
      selectAll();
      if (document.execCommand("copy")) part("copy").textContent = request.words.copied;
    },
    share: () => navigator.share({ text: field.value }).catch(() => {}), // closing the sheet rejects
    download() {
      const href = URL.createObjectURL(new Blob([field.value], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: request.fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    browse: () => file.click(),
    accept: () => field.value.trim() ? finish(field.value) : field.focus(),
    close: () => finish(""),
  };
  for (const [name, action] of Object.entries(actions)) part(name).addEventListener("click", action);
  file.addEventListener("change", async () => {
    if (file.files.length) finish(await file.files[0].slice(0, LARGEST_FILE).text() || " ");
    file.value = "";
  });
  dialog.addEventListener("cancel", actions.close);

  Object.assign(wickhill, {
    openField(json) {
      request = JSON.parse(json);
      const { words, text, edits } = request, gives = Boolean(text) && !edits;
      const canShare = gives && Boolean(navigator.canShare?.({ text }));
      const shown = { copy: gives, share: canShare, download: gives, browse: !gives && !edits, accept: !gives, close: true };
      for (const [name, isShown] of Object.entries(shown)) part(name).hidden = !isShown;
      for (const name of ["heading", "help", "problem", ...Object.keys(shown)]) part(name).textContent = words[name] ?? "";
      // Text that was refused stays to be corrected, and so does text that is being typed.
      if (text || !(words.problem || dialog.open)) field.value = text;
      Object.assign(field, { readOnly: gives, placeholder: words.placeholder ?? "" });
      answer = chosen = null;
      if (!dialog.open) dialog.showModal();
      selectAll();
    },
    fieldAnswer() {
      const json = JSON.stringify(answer);
      answer = null;
      return json.replace(/[^ -~]/g, letter => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
    },
    // page.js keeps a field's keys from SDL, and with that from every other listener.
    fieldKey(event) {
      if (event.target !== field || event.key !== "Enter" || field.readOnly || event.isComposing) return;
      event.preventDefault();
      if (!event.repeat) actions.accept();
    },
    // A gamepad's: a direction moves among the buttons, and `confirm` clicks one.
    fieldCommand(command) {
      const buttons = [...dialog.querySelectorAll("button:not([hidden])")];
      const step = { left: -1, up: -1, right: 1, down: 1 }[command] ?? 0;
      chosen = buttons.at((Math.max(buttons.indexOf(chosen), 0) + step) % buttons.length);
      if (command === "confirm") chosen.click();
      if (dialog.open) chosen.focus();
    },
    closeField() { dialog.close() },
  });
}
