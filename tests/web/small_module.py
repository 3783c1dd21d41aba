"""A WebAssembly module that stands in for the runtime, as published and as a build rewrites it.

Both were assembled by wat2wasm. The first has an import of every kind, and this function, in which the byte of
`call_indirect` (17) and that of `br_table` (14) also stand as operands:

    (func (type $a) (local i64 f64)
      (block (br_table 0 0 (i32.load offset=17 (i32.const 17))))
      (drop (f32.const 0x1.222222p-93))
      (memory.fill (i32.const 14) (i32.const 2176) (i32.const 0))
      (i32.const 1) (call_indirect (type $b))
      (local.get 0) (i32.const 2) (call_indirect (type $a))
      (i32.const 3) (call_indirect (type $a)))

In the second, those three are `(call $relay_b)` and twice `(call $relay_a)`, and these follow:

    (func $relay_b (param i32) (call_indirect (type $b) (local.get 0)))
    (func $relay_a (param i32 i32) (result i32) (call_indirect (type $a) (local.get 0) (local.get 1)))
"""

PUBLISHED = bytes.fromhex(
    "0061736d0100000001090260017f017f6000000227050165016d020101ac0201650166000101650174017000c80101650167037f01016501"
    "78040001030201000a35013302017e017c024041112802110e0100000b43111111111a410e4180114100fc0b004101110100200041021100"
    "0041031100000b"
)
REWRITTEN = bytes.fromhex(
    "0061736d0100000001130460017f017f60000060017f0060027f7f017f0227050165016d020101ac0201650166000101650174017000c801"
    "01650167037f01016501780400010304030002030a44033002017e017c024041112802110e0100000b43111111111a410e4180114100fc0b"
    "0041011002200041021003410310030b070020001101000b0900200020011100000b"
)
