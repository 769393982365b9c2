//! Keeps the committed header true, so that users' builds need no cbindgen.

use std::{env, fs, path::Path};

use cbindgen::{Builder, Config, DocumentationStyle, Language};

/// The C for one module's constants, types and functions.
fn declarations(module: &Path) -> String {
    let mut config = Config {
        language: Language::C,
        documentation_style: DocumentationStyle::C99,
        no_includes: true,
        usize_is_size_t: true,
        ..Config::default()
    };
    config.defines.insert("target_arch = avr".into(), "__AVR__".into());
    // No function of its own module takes this type, so cbindgen would leave it out.
    config.export.include.push("dwell_clock".into());
    let mut c = Vec::new();
    Builder::new().with_config(config).with_src(module).generate().unwrap().write(&mut c);
    // cbindgen writes `struct` only before this module's types. Each has a typedef, so none needs it.
    let c = String::from_utf8(c).unwrap().replace("struct dwell_", "dwell_");
    // It also puts a conditional field's semicolon outside its condition, which C does not allow.
    let c = c.replace("\n#endif\n  ;\n#if !defined(__AVR__)", ";\n#else");
    let c = c.replace("\n#endif\n  ;", ";\n#endif");
    c.replace("typedef dwell_", "typedef struct dwell_").trim().into()
}

#[test]
fn the_committed_header_is_current() {
    let ffi = Path::new(env!("CARGO_MANIFEST_DIR"));
    let template = fs::read_to_string(ffi.join("dwell.h.in")).unwrap();
    let expand = |line: &str| match line.strip_prefix('@') {
        Some(module) => declarations(&ffi.join("src").join(module)),
        None => line.replace("@VERSION@", &format!("{:#08x}", dwell::dwell_version())),
    };
    let current: String = template.lines().map(|line| expand(line) + "\n").collect();

    let header = ffi.join("../include/dwell.h");
    if env::var_os("DWELL_WRITE_HEADER").is_some() {
        fs::write(&header, &current).unwrap();
    }
    assert!(
        fs::read_to_string(header).unwrap() == current,
        "include/dwell.h is stale. Regenerate it: DWELL_WRITE_HEADER=1 cargo test --test header"
    );
}
