//! On Arm, the compiler copies and clears memory by functions that small C libraries lack. These
//! stand in for them with C's own. They are local to Dwell's object, so they clash with nothing.

/// Defines `name`, and its forms for aligned memory, as some moves and then a call of `function`.
macro_rules! forward {
    ($name:literal => $function:literal $(, $moves:literal)*) => {
        core::arch::global_asm!(
            concat!(".pushsection .text.dwell", $name, ", \"ax\", %progbits"),
            ".p2align 1",
            concat!(".type ", $name, ", %function\n", $name, ":"),
            concat!(".type ", $name, "4, %function\n", $name, "4:"),
            concat!(".type ", $name, "8, %function\n", $name, "8:"),
            $($moves,)*
            // A Cortex-M0's plain branch does not reach far enough.
            "push {{r4, lr}}",
            concat!("bl ", $function),
            "pop {{r4, pc}}",
            ".popsection",
        );
    };
}

forward!("__aeabi_memcpy" => "memcpy");
forward!("__aeabi_memmove" => "memmove");
forward!("__aeabi_memclr" => "memset", "movs r2, r1", "movs r1, #0");
forward!("__aeabi_memset" => "memset", "movs r3, r1", "movs r1, r2", "movs r2, r3");
