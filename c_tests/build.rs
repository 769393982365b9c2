//! Compiles the C and C++ tests, and writes the Rust that calls each by name.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    for watched in ["../include", "workload.h", "tests"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("tests.rs"), tests()).unwrap();
}

/// Returns a `c_test!` for each line of `tests/list.h`.
fn tests() -> String {
    let portable = sources("tests", "c").filter(|path| !path.ends_with("main.c"));
    c().files(portable).files(sources("tests/host", "c")).compile("c_tests");
    cpp().files(sources("tests/cpp", "cpp")).compile("cpp_tests");

    let mut rust = String::new();
    for line in fs::read_to_string("tests/list.h").unwrap().lines() {
        let Some((kind, name)) = line.strip_suffix(')').and_then(|line| line.split_once("TEST("))
        else {
            assert!(line.is_empty() || line.starts_with("//"), "tests/list.h: {line}");
            continue;
        };
        let attribute = if kind == "DATA_" { r#"#[ignore = "needs DWELL_DATA"]"# } else { "" };
        writeln!(rust, "c_test!({attribute} {name});").unwrap();
    }
    rust
}

fn c() -> cc::Build {
    let mut build = cc::Build::new();
    if is_msvc() {
        // MSVC has no C99 mode, and warns of standard functions such as `fopen`.
        build.std("c11").define("_CRT_SECURE_NO_WARNINGS", None);
    } else {
        build.std("c99");
    }
    build.include("../include").clone()
}

fn cpp() -> cc::Build {
    // MSVC's own headers need exceptions.
    let flags = if is_msvc() { ["-EHsc", "-GR-"] } else { ["-fno-exceptions", "-fno-rtti"] };
    c().cpp(true).std("c++17").flags(flags).clone()
}

fn is_msvc() -> bool {
    cc::Build::new().get_compiler().is_like_msvc()
}

fn sources(folder: impl AsRef<Path>, extension: &str) -> impl Iterator<Item = PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths.into_iter()
}
