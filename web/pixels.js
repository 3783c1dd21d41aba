// Shows a picture straight from Python's memory. SDL's own flip copies it first, which is slower.

// SDL leaves each fourth byte as it falls, and not every browser ignores alpha on an opaque canvas. A loop in JavaScript
// would take about three times as long, so this WebAssembly module does it, 16 bytes at once.
const MAKE_OPAQUE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, //                                       (module
  1, 6, 1, 0x60, 2, 0x7f, 0x7f, 0, //                                     (type (func (param $at i32) (param $last i32)))
  2, 15, 1, 3, 101, 110, 118, 6, 109, 101, 109, 111, 114, 121, 2, 0, 0, //  (import "env" "memory" (memory 0))
  3, 2, 1, 0, 7, 7, 1, 3, 114, 117, 110, 0, 0, //                         (func (export "run") (type 0)
  10, 51, 1, 49, 0, 0x03, 0x40, //                                          loop
  0x20, 0, 0x20, 0, 0xfd, 0, 2, 0, //                                         local.get $at  local.get $at  v128.load
  0xfd, 12, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, //        v128.const: four black pixels
  0xfd, 80, 0xfd, 11, 2, 0, //                                                v128.or  v128.store
  0x20, 0, 0x41, 16, 0x6a, 0x22, 0, //                                        local.get $at  i32.const 16  i32.add  local.tee $at
  0x20, 1, 0x49, 0x0d, 0, 0x0b, 0x0b, //                                      local.get $last  i32.lt_u  br_if 0  end))
]);

// Returns what to call for each new picture. A pixel is four bytes: red, green, blue and a spare one.
function presenter(context, memory, address, width, height) {
  const { run } = new WebAssembly.Instance(new WebAssembly.Module(MAKE_OPAQUE), { env: { memory } }).exports;
  const size = 4 * width * height, last = address + size - 16;
  let picture;
  return () => {
    run(address, last);
    run(last, last); // The size need not be a multiple of 16.
    // Memory that grows empties every view of it.
    if (!picture?.data.length) picture = new ImageData(new Uint8ClampedArray(memory.buffer, address, size), width);
    context.putImageData(picture, 0, 0);
  };
}
