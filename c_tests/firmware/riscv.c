// RV32's entry point.

__asm__(".pushsection .start, \"ax\"\n"
        ".option push\n"
        ".option arch, +zicsr\n"
        ".global reset\n"
        "reset: la sp, stack_top\n"
        "       la t0, trap\n"
        "       csrw mtvec, t0\n"
        "       j run_main\n"
        ".balign 4\n"
        "trap:  j fault\n"
        ".option pop\n"
        ".popsection");
